#pragma once

#include "core/input.h"

#include <QString>

namespace tilecade {

inline constexpr std::array allButtons{Button::Up, Button::Left, Button::Down, Button::Right, Button::Action};

/// The key for each button of each player, by its position.
struct KeyBindings {
    /// In the order of allButtons.
    using PlayerKeys = std::array<Qt::Key, allButtons.size()>;

    std::array<PlayerKeys, maxPlayers> players{
        {{Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right, Qt::Key_Space},
         {Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D, Qt::Key_Q},
         {Qt::Key_I, Qt::Key_J, Qt::Key_K, Qt::Key_L, Qt::Key_U},
         {Qt::Key_8, Qt::Key_4, Qt::Key_5, Qt::Key_6, Qt::Key_0}}};

    static QString nameOf(Qt::Key key);
    /// Such as "W A S D, Q".
    QString describe(int player) const;
};

} // namespace tilecade
