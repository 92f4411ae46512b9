#pragma once

#include "storage/settings.h"

#include <QDialog>

class QFormLayout;

namespace tilecade {

/// Every change is stored and takes effect at once.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    /// A running game cannot be shown in another language or look.
    enum class Scope { Everything, DuringGame };

    SettingsDialog(Settings& settings, Scope scope, QWidget* parent);

signals:
    /// The language or the look. The dialog then writes itself anew.
    void appearanceChanged();
    void motionChanged();
    void soundChanged();
    void musicChanged();

private:
    void build();
    QWidget* createGeneralPage();
    void addAppearance(QFormLayout& form);
    void addList(QFormLayout& form, const char* name, const QString& label,
                 const QList<std::pair<QString, QVariant>>& choices, const QVariant& chosen,
                 const std::function<void(const QVariant&)>& store);

    Settings* m_settings;
    Scope m_scope;
    QWidget* m_content = nullptr;
};

} // namespace tilecade
