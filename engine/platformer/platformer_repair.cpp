#include "platformer/platformer_repair.h"

#include "platformer/level_parser.h"
#include "platformer/player.h"
#include "platformer/symbols.h"

#include <cmath>

namespace tilecade {
namespace {

class PlatformerRepairModel final : public RepairModel {
public:
    explicit PlatformerRepairModel(QPoint start) : m_start(start) {}

    CellRole roleOf(Symbol symbol) const override
    {
        switch (symbol) {
        case platformer::wall: return CellRole::Wall;
        case platformer::lava: return CellRole::Lava;
        case platformer::coin: return CellRole::Coin;
        case platformer::player: return CellRole::Other;
        case platformer::horizontalFireball:
        case platformer::verticalFireball:
        case platformer::fireRain: return CellRole::Fireball;
        default: return CellRole::Empty;
        }
    }

    bool movesSideways(Symbol hazard) const override { return hazard == platformer::horizontalFireball; }
    Symbol ledgeSymbol() const override { return platformer::wall; }

    Mobility mobility() const override
    {
        const MoveSet::Jump jump{QCoreApplication::translate("Blockers", "the player"),
                                 fly(Player::jumpSpeed)};
        return {.starts = {m_start},
                .bodyHeight = Player::boxSize.y,
                .moveSets = {{.cellsPerTick = stride, .jumps = {jump}, .fall = fly(0)}},
                .kicksOffWalls = true,
                .leftFootDecides = true};
    }

    bool canJump(const SymbolGrid& rows, QPoint from, QPoint to, const MoveSet& /*moveSet*/) const override
    {
        const Level level(LevelParser::createGrid(rows));
        const Button way = to.x() < from.x() ? Button::Left : Button::Right;
        // Every place from which the box overlaps the cell, a fraction of a stride apart.
        constexpr int takeOffs = 45;
        for (int index = 0; index < takeOffs; ++index) {
            Player player{Vector(from)};
            player.pos.x += (index + 0.5) / takeOffs * (1 + player.size.x) - player.size.x;
            player.held = Button::Up;
            if (player.move(tickSeconds, level).vertical == Obstacle::Wall && landsAt(player, way, to, level))
                return true;
        }
        return false;
    }

private:
    static constexpr double stride = Player::runSpeed * tickSeconds;

    static Trajectory fly(double upwardSpeed)
    {
        constexpr QSize sky(1, 40);
        constexpr QPoint middle(0, sky.height() / 2);
        const Level level(LevelParser::createGrid(SymbolGrid(sky)));
        Player player{Vector(middle)};
        player.speed.y = -upwardSpeed;
        const double takeOff = player.bottom();
        return recordTrajectory(0, [&] {
            player.move(tickSeconds, level);
            return takeOff - player.bottom();
        });
    }

    /// With the jump key held, so that a player who hits the far wall climbs it.
    static bool landsAt(Player player, Button way, QPoint to, const Level& level)
    {
        constexpr int longestFlight = 5 * ticksPerSecond;
        player.held = way | Button::Up;
        for (int tick = 0; tick < longestFlight; ++tick) {
            const bool isFalling = player.speed.y >= 0;
            const Contacts contacts = player.move(tickSeconds, level);
            if (contacts.hasLava())
                return false;
            if (isFalling && contacts.vertical) {
                const bool isAcross =
                    way == Button::Left ? player.left() < to.x() + 1 : player.right() > to.x();
                return isAcross && std::ceil(player.bottom()) <= to.y() + 1;
            }
        }
        return false;
    }

    QPoint m_start;
};

} // namespace

std::unique_ptr<RepairModel> createPlatformerRepairModel(const LevelSchema& level)
{
    return std::make_unique<PlatformerRepairModel>(level.rows.find(platformer::player).value_or(QPoint()));
}

} // namespace tilecade
