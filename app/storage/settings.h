#pragma once

#include "render/theme_library.h"

#include <QSettings>

namespace tilecade {

/// The user's preferences. A file that is damaged is set aside, and the defaults are used.
class Settings {
    Q_DECLARE_TR_FUNCTIONS(Settings)

public:
    explicit Settings(const QString& path);

    /// What was wrong with the file at the start, if anything.
    const std::optional<QString>& complaint() const { return m_complaint; }
    /// For those who keep their own keys, such as the editor.
    QSettings& store() { return m_store; }

    ArtStyle artStyle() const;
    void setArtStyle(ArtStyle style);
    bool showsGhost() const { return m_store.value("ghost", true).toBool(); }
    void setShowsGhost(bool shows) { m_store.setValue("ghost", shows); }
    QByteArray windowGeometry() const { return m_store.value("windowGeometry").toByteArray(); }
    void setWindowGeometry(const QByteArray& geometry) { m_store.setValue("windowGeometry", geometry); }

    /// The latest first.
    QStringList recentFiles() const { return m_store.value("recentFiles").toStringList(); }
    void addRecentFile(const QString& path);

private:
    static std::optional<QString> setAsideIfDamaged(const QString& path);

    std::optional<QString> m_complaint;
    QSettings m_store;
};

} // namespace tilecade
