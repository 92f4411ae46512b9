#pragma once

#include "contract/game_kind.h"

namespace tilecade {

/// Adds a game, unless its id is taken. The kind must outlive its levels. Call it before any thread is
/// started.
Result<> registerGame(const GameKind& kind);
const QList<const GameKind*>& gameKinds();
/// What is registered from the start. Defined in engine/games, so that no program has to register them.
QList<const GameKind*> builtInGames();

/// The packs of all games, by their positions.
QList<BuiltInPack> builtInPacks();

/// The game of a level. Fails, saying why, for an unknown game or format.
Result<const GameKind*> kindOf(const LevelSchema& level);
/// Null where kindOf() fails.
const GameKind* findKind(const LevelSchema& level);

/// The defaults for an unknown game.
PlayTraits traitsOf(const LevelSchema& level);
/// For programs written against PlayStyle. Tilecade itself asks for the one trait that it needs.
bool isArcade(const LevelSchema& level);
bool isCourse(const LevelSchema& level);
/// Bots may take its free seats.
bool isBattle(const LevelSchema& level);
/// It has no goal, and is played for points alone.
bool isEndless(const LevelSchema& level);

/// The level in a file of some game's own format, or nothing if it is none. Throws ReadError.
std::optional<LevelSchema> importLevel(const JsonNode& root);

/// The level's value of one of its game's options, or the default. Undefined if the game has no such option.
QJsonValue optionValue(const LevelSchema& level, QStringView key);

/// Fails with the level's first error.
Result<std::unique_ptr<Game>> startGame(const LevelSchema& level, quint64 seed = 0);
/// Fails too if the level has no seats for so many.
Result<std::unique_ptr<Game>> startGame(const LevelSchema& level, quint64 seed, int players);
/// How many can play a level without errors.
int seatsOf(const LevelSchema& level);

/// The same for levels that play the same, whatever their name, look or place in a pack.
/// Stored progress is filed under it, so the recipe must never change.
QString contentId(const LevelSchema& level);

} // namespace tilecade
