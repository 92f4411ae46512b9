#include "play/key_position.h"

#include <QKeyEvent>

#include <array>

#include "play/pad_keys.h"

namespace tilecade {

namespace {

/// The keys that type something, row by row.
constexpr std::u16string_view latinKeys = u"1234567890-=QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,./";
/// What they type on a Russian layout, for events without a position.
constexpr std::u16string_view russianKeys = u"1234567890-=ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ.";

#if defined(Q_OS_MACOS)
quint32 positionOf(const QKeyEvent& event)
{
    return event.nativeVirtualKey();
}

constexpr std::array<quint32, latinKeys.size()> keyPositions{
    18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24, 12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 33,
    30, 0,  1,  2,  3,  5,  4,  38, 40, 37, 41, 39, 6,  7,  8,  9,  11, 45, 46, 43, 47, 44};
#else
/// The PC scan code. X11 and Wayland add 8 to it.
quint32 positionOf(const QKeyEvent& event)
{
#if defined(Q_OS_WIN)
    return event.nativeScanCode();
#else
    return event.nativeScanCode() - 8;
#endif
}

constexpr std::array<quint32, latinKeys.size()> keyPositions{
    2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
    27, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53};
#endif

} // namespace

Qt::Key keyByPosition(const QKeyEvent& event)
{
    const auto key = static_cast<Qt::Key>(event.key());
    // Arrows and the like are the same on every layout.
    if ((key >= Qt::Key_Escape && key < Qt::Key_Dead_Grave) || key == Qt::Key_Space || isPadKey(key) ||
        event.modifiers().testFlag(Qt::KeypadModifier))
        return key;
    const bool hasPosition = event.nativeScanCode() != 0;
    for (size_t index = 0; index < latinKeys.size(); ++index) {
        if (hasPosition ? positionOf(event) == keyPositions.at(index)
                        : key > 0xff && event.key() == russianKeys[index])
            return static_cast<Qt::Key>(latinKeys[index]);
    }
    return hasPosition ? Qt::Key_unknown : key;
}

} // namespace tilecade
