#pragma once

#include <QColor>

/// The program's own colours, for whatever is painted by hand.
namespace tilecade::colors {

inline constexpr QColor night(0x14, 0x12, 0x26);
inline constexpr QColor panel(0x1e, 0x1b, 0x36);
inline constexpr QColor raised(0x2c, 0x28, 0x4d);
inline constexpr QColor line(0x3d, 0x38, 0x66);
inline constexpr QColor text(0xf0, 0xee, 0xfc);
inline constexpr QColor muted(0xa6, 0xa1, 0xcc);
inline constexpr QColor accent(0xff, 0xd2, 0x3f);
inline constexpr QColor good(0x3e, 0xcf, 0x7a);
inline constexpr QColor bad(0xff, 0x64, 0x70);

inline QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

} // namespace tilecade::colors
