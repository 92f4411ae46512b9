#include "play/keyboard.h"

#include <utility>

#include "play/pad_keys.h"

namespace tilecade {

void Keyboard::setUp(const KeyBindings& bindings, int players, std::optional<Button> action)
{
    m_controls.clear();
    for (int set = maxPlayers; set-- > 0;) {
        for (size_t index = 0; index < allButtons.size(); ++index) {
            const std::optional<Button> button =
                allButtons.at(index) == Button::Action ? action : allButtons.at(index);
            if (button && set < std::max(players, 2))
                m_controls[bindings.key(KeyBindings::slotOf(set, index))] = {set % players, *button};
            if (button && (set < players || players == 1))
                m_controls[padKey(set, index)] = {set % players, *button};
        }
    }
}

bool Keyboard::press(Qt::Key key)
{
    const auto control = m_controls.constFind(key);
    if (control == m_controls.cend())
        return false;
    m_held[key] = *control;
    m_tapped.at(control->player) |= control->button;
    return true;
}

void Keyboard::releaseAll()
{
    m_held.clear();
    m_tapped = {};
}

Inputs Keyboard::take()
{
    Inputs inputs = std::exchange(m_tapped, {});
    for (const Control& control : std::as_const(m_held))
        inputs.at(control.player) |= control.button;
    return inputs;
}

} // namespace tilecade
