#include "input/keyboard.h"

#include "input/pad_keys.h"

#include <QKeyEvent>

#include <algorithm>
#include <utility>

namespace tilecade {

PhysicalKey::PhysicalKey(const QKeyEvent& event)
    : m_name(keyByPosition(event)), m_scanCode(event.nativeScanCode()), m_virtualKey(event.nativeVirtualKey())
{}

bool PhysicalKey::isSameAs(const PhysicalKey& other) const
{
    if (m_scanCode != 0 && other.m_scanCode != 0)
        return m_scanCode == other.m_scanCode;
    return m_name == other.m_name || (m_virtualKey != 0 && m_virtualKey == other.m_virtualKey);
}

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

bool Keyboard::press(const PhysicalKey& key)
{
    const auto control = m_controls.constFind(key.name());
    if (control == m_controls.cend())
        return false;
    release(key); // It may be a repeat.
    m_held.push_back({key, *control});
    m_tapped.at(control->player) |= control->button;
    return true;
}

void Keyboard::release(const PhysicalKey& key)
{
    std::erase_if(m_held, [&](const HeldKey& held) { return held.key.isSameAs(key); });
}

bool Keyboard::overrideShortcut(QEvent& event) const
{
    const auto isCtrl = [](const HeldKey& held) { return held.key.name() == Qt::Key_Control; };
    if (event.type() != QEvent::ShortcutOverride || std::ranges::none_of(m_held, isCtrl) ||
        !m_controls.contains(keyByPosition(static_cast<QKeyEvent&>(event))))
        return false;
    event.accept();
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
    for (const HeldKey& held : m_held)
        inputs.at(held.control.player) |= held.control.button;
    return inputs;
}

} // namespace tilecade
