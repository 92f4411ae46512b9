#include "adventure/survival_search.h"

#include <unordered_set>

namespace tilecade::adventure {
namespace {

constexpr qint64 ticksForAnyLevel = 300'000;
/// A crumbling block is back by then.
constexpr int survivalTicks = 5 * ticksPerSecond;
constexpr int ticksPerMove = 6;

quint64 roughKeyOf(const AdventureGame& game)
{
    constexpr int step = unitsPerCell / 3;
    constexpr int speedStep = toUnitsPerTick(5);
    const Body& body = game.party().front().body;
    return (Checksum() << game.tick() << body.box().x / step << body.box().y / step
                       << body.motion().y() / speedStep << body.isJumpHeld() << game.tileStates().switches())
        .value();
}

} // namespace

SurvivalSearch::SurvivalSearch(const LevelSchema& level) : m_game(level), m_ticksLeft(ticksForAnyLevel)
{
    m_game.lookUpFireballsIn(m_timeline);
}

bool SurvivalSearch::isDeadlyToStart(QPoint cell, int form)
{
    AdventureGame game = m_game;
    game.putHeroIn(cell, form);
    return isDeadly(game);
}

bool SurvivalSearch::isDeadlyToReturn(QPoint cell, int form)
{
    AdventureGame game = m_game;
    game.returnHeroTo(cell, form);
    return isDeadly(game);
}

// Depth first, with standing still tried first, so that a safe place costs one run.
bool SurvivalSearch::isDeadly(const AdventureGame& start)
{
    constexpr std::array<Buttons, 7> choices{Button::Down,
                                             Button::Left | Button::Up,
                                             Button::Right | Button::Up,
                                             Button::Up,
                                             Button::Left,
                                             Button::Right,
                                             Buttons()};
    std::unordered_set<quint64> known;
    std::vector<std::pair<std::shared_ptr<const AdventureGame>, Buttons>> open;
    const auto branch = [&](const std::shared_ptr<const AdventureGame>& game) {
        for (const Buttons buttons : choices)
            open.emplace_back(game, buttons);
    };
    for (branch(std::make_shared<AdventureGame>(start)); !open.empty();) {
        const auto game = std::make_shared<AdventureGame>(*open.back().first);
        const Inputs inputs{open.back().second};
        open.pop_back();
        for (int tick = 0; tick < ticksPerMove && game->party().front().isAlive(); ++tick, --m_ticksLeft)
            game->step(inputs);
        if (m_ticksLeft < 0 || game->status() == Status::Won)
            return false;
        if (!game->party().front().isAlive())
            continue;
        if (game->tick() >= survivalTicks)
            return false;
        if (known.insert(roughKeyOf(*game)).second)
            branch(game);
    }
    return true;
}

} // namespace tilecade::adventure
