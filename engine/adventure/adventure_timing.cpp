#include "adventure/adventure_timing.h"

#include "adventure/adventure_game.h"
#include "adventure/adventure_guides.h"
#include "adventure/formats.h"
#include "adventure/landmarks.h"
#include "adventure/moving_floors.h"
#include "adventure/random_move.h"
#include "adventure/symbols.h"
#include "platformer/floor_numbers.h"

#include <algorithm>

namespace tilecade {
namespace {

class AdventureTimingModel final : public TimingModel {
public:
    explicit AdventureTimingModel(const LevelSchema& level)
        : m_level{adventure::playedRows(level), level.properties}, m_mayMeetSomething(level.rows.size()),
          m_floors(level.rows.size(), [this](QPoint cell) { return static_cast<int>(groundAt(cell)); })
    {
        for (const Path& path : adventure::dangerPaths(m_level))
            markAround(QRectF(path.first(), path.last()).normalized().toAlignedRect());
        for (const QPoint cell : m_level.rows.findAll(adventure::crumblingBlock))
            markAround({cell, cell});
        for (const adventure::Shuttle& floor :
             adventure::Shuttles(adventure::findMovingFloors(m_level.rows)).onePerLane()) {
            markAround(floor.lane.swept().cells());
        }
    }

    Course course() const override
    {
        constexpr double ticksPerRow = 4.5;
        CellMap<bool> isOpen(m_level.rows.size(), true);
        m_level.rows.forEachSymbol([&](QPoint cell, Symbol symbol) {
            const adventure::Tile& tile = adventure::tileOf(symbol);
            isOpen[cell] = tile.solidity != adventure::Solidity::Always && !tile.isDeadly;
        });
        const adventure::Form& form = adventure::forms.at(AdventureGame::formOf(m_level, 0));
        return {isOpen, m_level.rows.findAll(platformer::coin), m_level.rows.findAll(adventure::exitDoor),
                ticksPerSecond / form.runSpeed, ticksPerRow};
    }

    std::unique_ptr<Game> createGame(int players) override
    {
        auto game = std::make_unique<AdventureGame>(m_level, players);
        game->lookUpFireballsIn(m_timeline);
        return game;
    }

    size_t bytesPerGame() const override { return adventure::bytesPerAdventureGame(m_level.rows); }

    State stateOf(const Game& game) const override
    {
        constexpr int ticksPerPhase = 6;
        const auto& adventure = adventure::asAdventure(game);
        State state{&adventure.actors().takenCoins()};
        Checksum stage;
        stage << adventure.coinsMark() << adventure.tileStates().switches();
        Checksum key;
        for (int player = 0; player < game.players(); ++player) {
            const adventure::Body& body = adventure.party()[player].body;
            const QPointF middle = body.box().toRect().center();
            const QPointF speed = QPointF(body.motion()) * ticksPerSecond / adventure::unitsPerCell;
            const bool isTimed = m_mayMeetSomething.value(body.box().cells().center());
            state.places.at(player) = middle;
            stage << (body.speedBootsTicks > 0) << (body.jumpBootsTicks > 0);
            key << roughly(middle, speed.y()) << qRound(speed.x() / 3)
                << (isTimed ? game.tick() / ticksPerPhase : 0);
        }
        state.stage = stage.value();
        state.key = (key << state.stage).value();
        return state;
    }

    std::span<const Buttons> choices(const Game& game, int player, int /*ticks*/) const override
    {
        static constexpr std::array<Buttons, 9> all{Button::Right,
                                                    Button::Left,
                                                    Buttons(),
                                                    Button::Right | Button::Up,
                                                    Button::Left | Button::Up,
                                                    Button::Up,
                                                    Button::Right | Button::Down,
                                                    Button::Left | Button::Down,
                                                    Button::Down};
        constexpr size_t uprightChoices = 6;
        // A route to race spends no life.
        if (!adventure::areAllAlive(adventure::asAdventure(game)))
            return {};
        const adventure::Body& body = adventure::asAdventure(game).party()[player].body;
        return std::span(all).first(body.isGrounded() ? all.size() : uprightChoices);
    }

    Handling handling() const override
    {
        constexpr int slowestRunUp = 12;
        return {.runUpTicks = slowestRunUp, .canCrawl = true, .workPerTick = 3};
    }

    Stance stanceOf(const Game& game, int player) const override
    {
        const adventure::Adventurer& one = adventure::asAdventure(game).party()[player];
        const adventure::Box& box = one.body.box();
        const QRect cells = box.cells();
        Stance stance{.place = box.toRect().center(),
                      .isNearDanger = m_mayMeetSomething.value(cells.center()),
                      .isAlive = one.isAlive()};
        if (!one.body.isGrounded())
            return stance;
        QPoint ground(box.feet().x(), cells.bottom() + 1);
        if (const std::optional<int> index = adventure::asAdventure(game).movingFloorUnder(player)) {
            stance.isCarried = true;
            stance.floor = std::numeric_limits<int>::max() - *index;
            return stance;
        }
        if (floorOf(ground) == 0)
            ground.setX(cells.left() + cells.right() - ground.x());
        if (box.bottom() % adventure::unitsPerCell == 0 && floorOf(ground) != 0)
            stance.ground = ground;
        // On the other's head, each height is a floor of its own.
        stance.floor = stance.ground ? floorOf(ground) : -box.bottom();
        return stance;
    }

    int floorOf(QPoint ground) const override { return m_floors.at(ground); }

    std::unique_ptr<Game> createGameAt(QPoint feet) override
    {
        std::unique_ptr<Game> game = createGame(1);
        static_cast<AdventureGame&>(*game).putHeroIn(feet, AdventureGame::formOf(m_level, 0));
        return game;
    }

    std::vector<int> waitsForMovingFloors(const Game& game, int player) const override
    {
        return adventure::waitsForMovingFloors(adventure::asAdventure(game), player);
    }

    quint64 aidsOf(const Game& game) const override
    {
        // A lever opens a way in either position.
        const adventure::TileStates& states = adventure::asAdventure(game).tileStates();
        quint64 aids = states.switches() << 1 | (states.get<adventure::Levers>().switches() ^ 1);
        for (const adventure::Adventurer& one : adventure::asAdventure(game).party())
            aids = aids << 2 | (one.body.speedBootsTicks > 0 ? 2 : 0) | (one.body.jumpBootsTicks > 0 ? 1 : 0);
        return aids;
    }

private:
    enum class Ground { None, Open, Low, Guarded, Crumbling };

    void markAround(const QRect& area)
    {
        constexpr int nearness = 2;
        const QRect near = (area + QMargins(nearness, nearness, nearness, nearness)) & m_level.rows.bounds();
        for (int y = near.top(); y <= near.bottom(); ++y) {
            for (int x = near.left(); x <= near.right(); ++x)
                m_mayMeetSomething[{x, y}] = true;
        }
    }

    Ground groundAt(QPoint cell) const
    {
        using adventure::Solidity;
        const auto above = [&](int rise) -> const adventure::Tile& {
            return adventure::tileOf(m_level.rows.at(cell - QPoint(0, rise)));
        };
        if (above(0).solidity == Solidity::None || above(1).solidity == Solidity::Always)
            return Ground::None;
        if (above(1).solidity == Solidity::UnlessOpen || above(1).isDeadly || above(1).hurtBox ||
            above(1).info.symbol == adventure::spring ||
            adventure::isAmong(adventure::teleporters, above(1).info.symbol))
            return Ground::Guarded;
        if (above(0).onStand)
            return Ground::Crumbling;
        return above(2).solidity == Solidity::Always ? Ground::Low : Ground::Open;
    }

    LevelSchema m_level;
    /// Something moves or crumbles close to these cells, so the time of being there matters.
    CellMap<bool> m_mayMeetSomething;
    mutable FloorNumbers m_floors;
    ActorTimeline m_timeline;
};

} // namespace

std::unique_ptr<TimingModel> createAdventureTimingModel(const LevelSchema& level)
{
    return std::make_unique<AdventureTimingModel>(level);
}

} // namespace tilecade
