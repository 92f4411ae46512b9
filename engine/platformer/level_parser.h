#pragma once

#include "core/symbol_grid.h"
#include "platformer/level.h"

#include <functional>
#include <map>

namespace tilecade {

/// Makes the actor for a cell.
using ActorFactory = std::function<std::unique_ptr<Actor>(Vector pos)>;
using ActorDictionary = std::map<Symbol, ActorFactory>;

template <typename ActorClass>
ActorFactory factoryOf()
{
    return [](Vector pos) { return std::make_unique<ActorClass>(pos); };
}

/// Turns rows of text into a Level.
class LevelParser {
public:
    explicit LevelParser(ActorDictionary dictionary = {}) : m_dictionary(std::move(dictionary)) {}

    /// Null for a symbol without a factory.
    const ActorFactory* actorFromSymbol(Symbol symbol) const;
    static std::optional<Obstacle> obstacleFromSymbol(Symbol symbol);

    /// Obstacles only, each row as long as its text.
    static ObstacleGrid createGrid(const SymbolGrid& rows);
    /// One actor for each known symbol, in reading order.
    ActorList createActors(const SymbolGrid& rows) const;
    Level parse(const SymbolGrid& rows) const { return Level(createGrid(rows), createActors(rows)); }

    static ObstacleGrid createGrid(const QStringList& rows)
    {
        return createGrid(SymbolGrid::fromStrings(rows));
    }
    ActorList createActors(const QStringList& rows) const
    {
        return createActors(SymbolGrid::fromStrings(rows));
    }
    Level parse(const QStringList& rows) const { return parse(SymbolGrid::fromStrings(rows)); }

private:
    ActorDictionary m_dictionary;
};

} // namespace tilecade
