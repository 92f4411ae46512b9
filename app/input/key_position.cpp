#include "input/key_position.h"

#include "input/pad_keys.h"

#include <QKeyEvent>

#include <algorithm>
#include <array>

namespace tilecade {
namespace {

/// The keys that type something, row by row, and then the extra keys of European, Brazilian and Japanese
/// keyboards.
constexpr std::u16string_view latinKeys = u"`1234567890-=QWERTYUIOP[]\\ASDFGHJKL;'ZXCVBNM,./<?¥";
using KeyPositions = std::array<quint32, latinKeys.size()>;
constexpr KeyPositions pcPositions{41, 2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 16, 17, 18, 19,
                                   20, 21, 22, 23, 24, 25, 26, 27, 43, 30, 31, 32, 33, 34, 35, 36, 37,
                                   38, 39, 40, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 86, 89, 124};
constexpr KeyPositions macPositions{50, 18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24, 12, 13, 14, 15,
                                    17, 16, 32, 34, 31, 35, 33, 30, 42, 0,  1,  2,  3,  5,  4,  38, 40,
                                    37, 41, 39, 6,  7,  8,  9,  11, 45, 46, 43, 47, 44, 10, 94, 93};
/// What the same keys type with Shift, and on a Russian layout, for events without a position.
constexpr std::u16string_view shiftedKeys = u"~!@#$%^&*()_+QWERTYUIOP{}|ASDFGHJKL:\"ZXCVBNM<>?";
constexpr std::u16string_view russianKeys = u"Ё1234567890-=ЙЦУКЕНГШЩЗХЪ\\ФЫВАПРОЛДЖЭЯЧСМИТЬБЮ";

std::optional<quint32> positionOf(const QKeyEvent& event, KeyNumbering numbering)
{
    if (numbering == KeyNumbering::Mac) {
        // 0 is the key A, but also what an event has that the system did not make. That has no flags either.
        const bool isNative = event.nativeVirtualKey() != 0 || event.nativeModifiers() != 0;
        return isNative ? std::optional(event.nativeVirtualKey()) : std::nullopt;
    }
    const quint32 offset = numbering == KeyNumbering::Xkb ? 8 : 0;
    const quint32 code = event.nativeScanCode();
    return code != 0 && code >= offset ? std::optional(code - offset) : std::nullopt;
}

Qt::Key withNumLock(Qt::Key key)
{
    switch (key) {
    case Qt::Key_Insert: return Qt::Key_0;
    case Qt::Key_End: return Qt::Key_1;
    case Qt::Key_Down: return Qt::Key_2;
    case Qt::Key_PageDown: return Qt::Key_3;
    case Qt::Key_Left: return Qt::Key_4;
    case Qt::Key_Clear: return Qt::Key_5;
    case Qt::Key_Right: return Qt::Key_6;
    case Qt::Key_Home: return Qt::Key_7;
    case Qt::Key_Up: return Qt::Key_8;
    case Qt::Key_PageUp: return Qt::Key_9;
    case Qt::Key_Comma:
    case Qt::Key_Delete: return Qt::Key_Period;
    default: return key;
    }
}

/// On X11 one modifier renames another: Shift makes Alt into Meta, and a pair may switch the layout.
Qt::Key modifierAt(quint32 pcPosition)
{
    switch (pcPosition) {
    case 42:
    case 54: return Qt::Key_Shift;
    case 29:
    case 97: return Qt::Key_Control;
    case 56:
    case 100: return Qt::Key_Alt;
    default: return Qt::Key_unknown;
    }
}

Qt::Key keyByCharacter(Qt::Key key)
{
    for (const std::u16string_view characters : {shiftedKeys, russianKeys}) {
        if (const auto found = std::ranges::find(characters, static_cast<int>(key));
            found != characters.end())
            return static_cast<Qt::Key>(latinKeys[found - characters.begin()]);
    }
    return key;
}

} // namespace

Qt::Key keyByPosition(const QKeyEvent& event, KeyNumbering numbering)
{
    const auto key = static_cast<Qt::Key>(event.key());
    const bool isMac = numbering == KeyNumbering::Mac;
    // A Mac has no Num Lock, and counts its arrows as part of the keypad.
    if (event.modifiers().testFlag(Qt::KeypadModifier))
        return isMac ? key : withNumLock(key);
    if (key == Qt::Key_Backtab)
        return Qt::Key_Tab;

    const std::optional<quint32> position = positionOf(event, numbering);
    const Qt::Key modifier = position && !isMac ? modifierAt(*position) : Qt::Key_unknown;
    if (modifier == Qt::Key_Alt && key == Qt::Key_Meta && event.modifiers().testFlag(Qt::ShiftModifier))
        return Qt::Key_Alt;
    // Arrows and the like are the same on every layout.
    if ((key >= Qt::Key_Escape && key < Qt::Key_Dead_Grave) || key == Qt::Key_Space || isPadKey(key))
        return key;
    if (!position)
        return keyByCharacter(key);
    const KeyPositions& positions = isMac ? macPositions : pcPositions;
    if (const auto found = std::ranges::find(positions, *position); found != positions.end())
        return static_cast<Qt::Key>(latinKeys[found - positions.begin()]);
    return modifier != Qt::Key_unknown ? modifier : numberedKey(*position);
}

} // namespace tilecade
