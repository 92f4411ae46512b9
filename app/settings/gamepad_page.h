#pragma once

#include "storage/settings.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QLabel;

namespace tilecade {

class Gamepads;

/// A row for each player: the pad that is theirs, and its buttons. Buttons that clash are marked.
class GamepadPage : public QWidget {
    Q_OBJECT

public:
    /// `gamepads` may be null.
    GamepadPage(Settings& settings, const Gamepads* gamepads);

private:
    struct Row {
        QLabel* padName = nullptr;
        std::array<QComboBox*, allPadActions.size()> buttons{};
    };

    QComboBox* createList(int player, PadAction action);
    void showPads();
    void showBindings();
    bool hasGamepads() const;

    Settings* m_settings;
    QPointer<const Gamepads> m_gamepads;
    std::array<Row, maxPlayers> m_rows;
    QLabel* m_note;
};

} // namespace tilecade
