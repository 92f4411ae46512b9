#include "platformer/level_parser.h"

#include "platformer/symbols.h"

#include <algorithm>

namespace tilecade {

const ActorFactory* LevelParser::actorFromSymbol(Symbol symbol) const
{
    const auto found = m_dictionary.find(symbol);
    return found != m_dictionary.end() && found->second ? &found->second : nullptr;
}

std::optional<Obstacle> LevelParser::obstacleFromSymbol(Symbol symbol)
{
    switch (symbol) {
    case platformer::wall: return Obstacle::Wall;
    case platformer::lava: return Obstacle::Lava;
    default: return std::nullopt;
    }
}

ObstacleGrid LevelParser::createGrid(const SymbolGrid& rows)
{
    ObstacleGrid grid;
    grid.reserve(rows.height());
    for (const SymbolGrid::Row& row : rows.rows())
        std::transform(row.begin(), row.end(), grid.emplace_back(row.size()).begin(), obstacleFromSymbol);
    return grid;
}

ActorList LevelParser::createActors(const SymbolGrid& rows) const
{
    ActorList actors;
    for (int y = 0; y < rows.height(); ++y) {
        for (int x = 0; x < rows.rowLength(y); ++x) {
            const ActorFactory* factory = actorFromSymbol(rows.at({x, y}));
            if (std::unique_ptr<Actor> actor = factory ? (*factory)(Vector(x, y)) : nullptr)
                actors.push_back(std::move(actor));
        }
    }
    return actors;
}

} // namespace tilecade
