#pragma once

#include <QSettings>

#include <optional>

namespace tilecade {

/// The settings file. One that is damaged is set aside, one that cannot be read is left alone, and either way
/// the defaults are used.
class SettingsStore : public QSettings {
    Q_OBJECT

public:
    explicit SettingsStore(const QString& path);

    /// What was wrong with the file at the start, if anything.
    const std::optional<QString>& complaint() const { return m_complaint; }
    /// Writes the changes now. Returns why they cannot be written, the first time that happens.
    std::optional<QString> save();

signals:
    /// Changes could not be written. It is said once.
    void trouble(const QString& message);

protected:
    bool event(QEvent* event) override;

private:
    /// The file must be looked at before QSettings reads it.
    SettingsStore(const QString& path, std::optional<QString> complaint);

    static std::optional<QString> inspect(const QString& path);

    std::optional<QString> m_complaint;
    bool m_hasReportedFailure;
};

} // namespace tilecade
