#pragma once

#include "storage/settings.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace tilecade {

/// A button for every action of every player. Press one, then the new key. Keys that clash are marked.
class ControlsPage : public QWidget {
    Q_OBJECT

public:
    explicit ControlsPage(Settings& settings);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPushButton* createButton(int slot);
    void listenFor(std::optional<int> slot);
    void refresh();

    Settings* m_settings;
    std::array<QPushButton*, KeyBindings::slotCount> m_buttons{};
    QLabel* m_conflict;
    /// The slot that takes the next key.
    std::optional<int> m_listening;
};

} // namespace tilecade
