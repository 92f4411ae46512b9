#include "platformer/platformer_timing.h"

#include "platformer/floor_numbers.h"
#include "platformer/level_parser.h"
#include "platformer/light_platformer.h"
#include "platformer/reach.h"

#include <QtMath>

namespace tilecade {
namespace {

constexpr double ticksPerRowOfAJump = 4.5;

class PlatformerTimingModel final : public TimingModel {
public:
    explicit PlatformerTimingModel(const SymbolGrid& rows)
        : m_world{rows, Level(LevelParser::createGrid(rows)),
                  rows.find(platformer::player).value_or(QPoint())},
          m_start(m_world), m_floors(rows.size(), [this](QPoint cell) { return isFloor(cell) ? 1 : 0; })
    {}

    Course course() const override
    {
        return {.isOpen = Reach(m_world.rows, Reach::Limit::Jumps).cells(),
                .goals = m_world.rows.findAll(platformer::coin),
                .exits = {},
                .ticksPerColumn = ticksPerSecond / Player::runSpeed,
                .ticksPerRow = ticksPerRowOfAJump};
    }

    std::unique_ptr<Game> createGame(int /*players*/) override { return m_start.clone(); }
    size_t bytesPerGame() const override
    {
        return 2 * sizeof(LightPlatformer) + m_start.actors().coins().size() / 8;
    }

    State stateOf(const Game& game) const override
    {
        const auto& light = static_cast<const LightPlatformer&>(game);
        const Player& player = light.player();
        const QPointF middle(player.pos.x + player.size.x / 2, player.pos.y + player.size.y / 2);
        const bool isNearFire =
            m_world.isNearFire.value({static_cast<int>(middle.x()), static_cast<int>(middle.y())});
        constexpr int ticksPerPhase = 6;
        Checksum key;
        key << light.coinsKey() + (isNearFire ? game.tick() / ticksPerPhase : 0)
            << roughly(middle, player.speed.y);
        return {&light.actors().takenCoins(), light.coinsKey(), key.value(), {middle}};
    }

    std::span<const Buttons> choices(const Game& game, int /*player*/, int ticks) const override
    {
        static constexpr std::array<Buttons, 6> all{
            Button::Right, Button::Left, Buttons(), Button::Right | Button::Up, Button::Left | Button::Up,
            Button::Up};
        // Up does nothing until the player meets something on the way down.
        const Player& player = static_cast<const LightPlatformer&>(game).player();
        const double time = (ticks + 1) * tickSeconds;
        const double run = Player::runSpeed * time;
        const double fall = std::max(0.0, player.speed.y + Player::gravity * time) * time;
        const double rise = std::max(0.0, -player.speed.y) * time;
        const bool mayJump =
            m_world.level
                .obstacleAt(player.pos - Vector(run, rise), player.size + Vector(2 * run, rise + fall))
                .has_value();
        return std::span(all).first(mayJump ? all.size() : all.size() / 2);
    }

    Handling handling() const override { return {}; }

    Stance stanceOf(const Game& game, int /*player*/) const override
    {
        // A fall is stopped short of the floor, and the rest of it is slow.
        constexpr double widestGap = 0.5;
        constexpr double fastestSettling = 6;
        const auto& light = static_cast<const LightPlatformer&>(game);
        const Player& player = light.player();
        Stance stance{{player.pos.x + player.size.x / 2, player.pos.y + player.size.y / 2}};
        stance.isNearDanger = m_world.isNearFire.value(
            {static_cast<int>(stance.place.x()), static_cast<int>(stance.place.y())});
        stance.isBouncing = player.speed.y < 0 && light.lastContacts().vertical.has_value();
        if (stance.isBouncing || (player.speed.y >= 0 && player.speed.y < fastestSettling)) {
            QPoint ground(static_cast<int>(player.left()), static_cast<int>(player.bottom() + widestGap));
            if (floorOf(ground) == 0)
                ground.setX(static_cast<int>(player.right()));
            if (floorOf(ground) != 0 &&
                m_world.level.obstacleAt(player.pos + Vector(0, widestGap), player.size) == Obstacle::Wall) {
                stance.floor = floorOf(ground);
                stance.ground = ground;
                return stance;
            }
        }
        if (light.lastContacts().sideways) {
            stance.floor = wallBeside(player);
            stance.isOnWall = true;
            stance.isBouncing = player.speed.y < 0 || player.held.testFlag(Button::Up);
        }
        return stance;
    }

    int floorOf(QPoint ground) const override { return m_floors.at(ground); }

    std::unique_ptr<Game> createGameAt(QPoint feet) override
    {
        auto game = std::make_unique<LightPlatformer>(m_start);
        game->putPlayerIn(feet);
        return game;
    }

private:
    bool isFloor(QPoint cell) const
    {
        const auto isFree = [&](int rise) {
            return !LevelParser::obstacleFromSymbol(m_world.rows.at(cell - QPoint(0, rise)));
        };
        return m_world.rows.at(cell) == platformer::wall && isFree(1) && isFree(2);
    }

    /// Negative, and not the same for the two sides.
    int wallBeside(const Player& player) const
    {
        const bool isRight = player.speed.x > 0;
        const int column = qFloor(player.left() + player.size.x / 2) + (isRight ? 1 : -1);
        int wall = 0;
        for (auto row = static_cast<int>(player.top()); row < player.bottom() && wall == 0; ++row)
            wall = m_walls.at(isRight ? 1 : 0).at({row, column + 1});
        return -2 * wall - (isRight ? 2 : 1);
    }

    /// On their side, with a column more at each end for the level's edges.
    FloorNumbers numberWalls(int side) const
    {
        const SymbolGrid* rows = &m_world.rows;
        return {{rows->height(), rows->width() + 2}, [rows, side](QPoint turned) {
                    const QPoint cell(turned.y() - 1, turned.x());
                    const bool isWall = !rows->contains(cell) || rows->at(cell) == platformer::wall;
                    return isWall && !LevelParser::obstacleFromSymbol(rows->at(cell - QPoint(side, 0))) ? 1
                                                                                                        : 0;
                }};
    }

    LightPlatformer::World m_world;
    LightPlatformer m_start;
    mutable FloorNumbers m_floors;
    /// Those on the left of a player, and those on the right.
    mutable std::array<FloorNumbers, 2> m_walls{numberWalls(-1), numberWalls(1)};
};

} // namespace

std::unique_ptr<TimingModel> createPlatformerTimingModel(const LevelSchema& level)
{
    return std::make_unique<PlatformerTimingModel>(level.rows);
}

} // namespace tilecade
