#pragma once

#include "core/facing.h"
#include "core/random.h"
#include "core/symbol_grid.h"

#include <deque>

namespace tilecade::snake {

constexpr Symbol wall = U'x';
constexpr Symbol head = U'@';
constexpr Symbol naturalApple = U'o';
constexpr Symbol inverseApple = U'i';
constexpr Symbol rainbowApple = U'r';
constexpr Symbol bugApple = U't';
constexpr std::u32string_view appleSymbols = U"oirt";
/// In the order of Facing.
constexpr std::u32string_view bodySymbols = U"><v^";
inline constexpr std::array worldSizes{10, 25, 50, 100};
constexpr int usualLength = 4;

/// A Sprite's variant.
enum class Part { Body, Head, Tail, HeadAlone };

struct Segment {
    QPoint cell;
    /// The way that the head was going when it came here.
    Facing entered = Facing::Right;
};

inline Symbol bodySymbol(Facing facing)
{
    return bodySymbols[static_cast<size_t>(facing)];
}

/// "right", "left", "down" or "up"; anything else is right.
Facing facingNamed(const QString& name);

/// The next cell. Without borders it comes round on the other side.
QPoint cellAfter(QPoint cell, Facing facing, QSize board, bool hasBorders);

/// The first head and the body that leads to it, head first. Empty without a head.
std::deque<Segment> traceSnake(const SymbolGrid& rows, bool hasBorders);

/// A free-play world with its snake, and walls for a difficulty from 0 to 4.
SymbolGrid generateWorld(int size, int difficulty, Random& random);

} // namespace tilecade::snake
