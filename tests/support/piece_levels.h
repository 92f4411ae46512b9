#pragma once

#include "adventure/adventure_game.h"
#include "core/random.h"

namespace tilecade::test {

/// An Adventure level of format 2. `options` is a JSON object.
LevelSchema pieceLevelOf(const QStringList& rows, const QByteArray& options = "{}");
/// The same on a floor, under twelve rows of sky. Without a coin or an exit it gets a coin that is out of
/// reach.
LevelSchema pieceLevelOn(const QStringList& rows, const QByteArray& options = "{}");
constexpr int skyRows = 12;

/// Blocks, ledges and a sprinkling of every row of the tile table, so that a new piece is tried too.
LevelSchema jumbledAdventure(Random& random, int players, int format);

inline double middleXOf(const Game& game, int player = 0)
{
    return game.avatar(player).box.center().x();
}

inline double feetYOf(const Game& game, int player = 0)
{
    return game.avatar(player).box.bottom();
}

/// Plays as play() does, and returns how many events of a type there were.
int countEvents(Game& game, EventType type, const QString& first, const QString& second = {});
/// The boxes of a symbol's sprites.
QList<QRectF> spritesOf(const Game& game, Symbol symbol);

} // namespace tilecade::test
