#include "play/keyboard.h"

#include <QKeyEvent>

namespace tilecade {
namespace {

struct LetterKey {
    Qt::Key key;
    /// The PC scan code; X11 and Wayland add 8.
    quint32 scanCode;
    quint32 macKeyCode;
    /// What it types on a Russian layout, for events without a scan code.
    char16_t cyrillic;
};

constexpr std::array<LetterKey, 9> letterKeys{{{Qt::Key_W, 17, 13, u'Ц'},
                                               {Qt::Key_A, 30, 0, u'Ф'},
                                               {Qt::Key_S, 31, 1, u'Ы'},
                                               {Qt::Key_D, 32, 2, u'В'},
                                               {Qt::Key_E, 18, 14, u'У'},
                                               {Qt::Key_R, 19, 15, u'К'},
                                               {Qt::Key_T, 20, 17, u'Е'},
                                               {Qt::Key_P, 25, 35, u'З'},
                                               {Qt::Key_G, 34, 5, u'П'}}};

bool isAtPosition(const QKeyEvent& event, const LetterKey& letter)
{
#if defined(Q_OS_MACOS)
    return event.nativeVirtualKey() == letter.macKeyCode;
#elif defined(Q_OS_WIN)
    return event.nativeScanCode() == letter.scanCode;
#else
    return event.nativeScanCode() == letter.scanCode + 8;
#endif
}

} // namespace

Qt::Key keyByPosition(const QKeyEvent& event)
{
    const auto key = static_cast<Qt::Key>(event.key());
    if (key >= Qt::Key_Escape && key != Qt::Key_unknown) // Arrows and the like are the same on every layout.
        return key;
    const bool hasPosition = event.nativeScanCode() != 0;
    for (const LetterKey& letter : letterKeys) {
        if (hasPosition ? isAtPosition(event, letter) : event.key() == letter.cyrillic)
            return letter.key;
    }
    return hasPosition && key != Qt::Key_Space ? Qt::Key_unknown : key;
}

bool Keyboard::press(Qt::Key key, std::optional<Button> spaceBar)
{
    Button button = spaceBar.value_or(Button::Action);
    if (key == Qt::Key_Left || key == Qt::Key_A)
        button = Button::Left;
    else if (key == Qt::Key_Right || key == Qt::Key_D)
        button = Button::Right;
    else if (key == Qt::Key_Up || key == Qt::Key_W)
        button = Button::Up;
    else if (key == Qt::Key_Down || key == Qt::Key_S)
        button = Button::Down;
    else if (key != Qt::Key_Space || !spaceBar)
        return false;
    m_held[key] = button;
    m_tapped |= button;
    return true;
}

void Keyboard::releaseAll()
{
    m_held.clear();
    m_tapped = {};
}

Buttons Keyboard::take()
{
    Buttons buttons = std::exchange(m_tapped, {});
    for (const Button button : std::as_const(m_held))
        buttons |= button;
    return buttons;
}

} // namespace tilecade
