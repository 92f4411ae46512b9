#include "storage/pad_bindings.h"

#include <QSettings>

#include <algorithm>

namespace tilecade {
namespace {

size_t bindableIndexOf(PadButton button)
{
    return std::ranges::find(bindablePadButtons, button) - bindablePadButtons.begin();
}

QString padSettingOf(int player, PadAction action)
{
    return QStringLiteral("gamepad/%1%2")
        .arg(std::array{"jump", "action", "pause"}.at(static_cast<size_t>(action)))
        .arg(player + 1);
}

QString padValueOf(PadButton button)
{
    return std::array{"south", "east", "west", "north", "leftShoulder", "rightShoulder", "back", "start"}.at(
        bindableIndexOf(button));
}

} // namespace

PadBindings PadBindings::load(const QSettings& store)
{
    PadBindings bindings;
    for (int player = 0; player < maxPlayers; ++player) {
        for (const PadAction action : allPadActions) {
            const QString value = store.value(padSettingOf(player, action)).toString();
            for (const PadButton button : bindablePadButtons) {
                if (padValueOf(button) == value)
                    bindings.setButton(player, action, button);
            }
        }
    }
    return bindings;
}

void PadBindings::save(QSettings& store) const
{
    for (int player = 0; player < maxPlayers; ++player) {
        for (const PadAction action : allPadActions) {
            if (button(player, action) == PadBindings().button(player, action))
                store.remove(padSettingOf(player, action));
            else
                store.setValue(padSettingOf(player, action), padValueOf(button(player, action)));
        }
    }
}

QString PadBindings::nameOf(PadButton button)
{
    return std::array{tr("A (bottom)"),    tr("B (right)"),      tr("X (left)"),      tr("Y (top)"),
                      tr("Left shoulder"), tr("Right shoulder"), tr("Select button"), tr("Start button")}
        .at(bindableIndexOf(button));
}

QString PadBindings::nameOf(PadAction action)
{
    return std::array{tr("Jump"), tr("Action"), tr("Pause")}.at(static_cast<size_t>(action));
}

} // namespace tilecade
