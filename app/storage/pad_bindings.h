#pragma once

#include "core/input.h"
#include "storage/pad_button.h"

#include <QCoreApplication>

class QSettings;

namespace tilecade {

/// No game has both a jump and an action, so those two may share a button.
enum class PadAction { Jump, Action, Pause };

inline constexpr std::array allPadActions{PadAction::Jump, PadAction::Action, PadAction::Pause};
inline constexpr std::array bindablePadButtons{
    PadButton::South,        PadButton::East,          PadButton::West, PadButton::North,
    PadButton::LeftShoulder, PadButton::RightShoulder, PadButton::Back, PadButton::Start};

/// Each player's gamepad button for every action in a game.
class PadBindings {
    Q_DECLARE_TR_FUNCTIONS(PadBindings)

public:
    PadBindings() { m_buttons.fill({PadButton::South, PadButton::South, PadButton::Start}); }

    /// A button that is missing or unreadable is the usual one.
    static PadBindings load(const QSettings& store);
    void save(QSettings& store) const;

    PadButton button(int player, PadAction action) const
    {
        return m_buttons.at(player).at(static_cast<size_t>(action));
    }
    void setButton(int player, PadAction action, PadButton button)
    {
        m_buttons.at(player).at(static_cast<size_t>(action)) = button;
    }
    /// The button of this jump or action pauses too.
    bool clashesWithPause(int player, PadAction action) const
    {
        return action != PadAction::Pause && button(player, action) == button(player, PadAction::Pause);
    }

    static QString nameOf(PadButton button);
    static QString nameOf(PadAction action);

private:
    std::array<std::array<PadButton, allPadActions.size()>, maxPlayers> m_buttons{};
};

} // namespace tilecade
