#include "adventure/adventure_repair.h"

#include "adventure/abilities.h"
#include "adventure/adventure_options.h"
#include "adventure/body.h"
#include "adventure/formats.h"
#include "adventure/moving_floors.h"
#include "adventure/piece_layout.h"
#include "adventure/symbols.h"
#include "adventure/tiles.h"

namespace tilecade {
namespace adventure {
namespace {

class AdventureRepairModel final : public RepairModel {
    Q_DECLARE_TR_FUNCTIONS(Blockers)

public:
    explicit AdventureRepairModel(const LevelSchema& level)
        : m_format(level.format()),
          m_rows(playedRows(level)), m_team{&forms.at(formIndexOf(options::heroForm.in(level)))}
    {
        if (fewestPlayers(level) > 1)
            m_team.append(&forms.at(formIndexOf(options::helperForm.in(level))));
    }

    CellRole roleOf(Symbol symbol) const override
    {
        const Tile& tile = tileOf(symbol);
        if (tile.format > m_format)
            return CellRole::Empty;
        switch (symbol) {
        case platformer::coin: return CellRole::Coin;
        case platformer::horizontalFireball:
        case platformer::verticalFireball:
        case platformer::fireRain: return CellRole::Fireball;
        case monster:
        case spikedWalker:
        case flyer: return CellRole::Monster;
        case cannon: return CellRole::Cannon;
        case spring: return CellRole::Spring;
        case lever: return CellRole::Lever;
        case crumblingBlock:
        case openLeverBlock: return CellRole::PartTimeFloor;
        default: break;
        }
        switch (tile.solidity) {
        case Solidity::Always: return CellRole::Wall;
        case Solidity::FromAbove: return CellRole::Platform;
        case Solidity::UnlessOpen: return tileOf(tile.worksWith).onPress ? CellRole::Gate : CellRole::Lock;
        case Solidity::None: break;
        }
        if (tile.isDeadly)
            return CellRole::Lava;
        if (tile.hurtBox)
            return CellRole::Spikes;
        if (tile.onPress)
            return CellRole::Plate;
        if (isAmong(keys, symbol))
            return CellRole::Key;
        if (tile.isExit)
            return CellRole::Exit;
        return tile.info.symbol == emptySymbol ? CellRole::Empty : CellRole::Other;
    }

    void addRoles(const SymbolGrid& rows, CellMap<CellRole>& roles) const override
    {
        if (m_format < formatOfPieces)
            return;
        for (const Shuttle& floor : Shuttles(findMovingFloors(rows)).onePerLane()) {
            const QRect track = floor.lane.swept().cells();
            for (int y = track.top(); y <= track.bottom(); ++y) {
                for (QPoint cell(track.left(), y); cell.x() <= track.right(); ++cell.rx()) {
                    const bool isInLava = roles[cell] == CellRole::Lava && floor.symbol != lift;
                    if (roles[cell] == CellRole::Empty || rows.at(cell) == floor.symbol || isInLava)
                        roles[cell] = CellRole::PartTimeFloor;
                }
            }
        }
    }

    QList<std::pair<QPoint, QPoint>> linksIn(const SymbolGrid& rows) const override
    {
        return m_format < formatOfPieces ? QList<std::pair<QPoint, QPoint>>() : TeleporterPairs(rows).all();
    }
    Symbol openerOf(Symbol lock) const override { return tileOf(lock).worksWith; }

    bool movesSideways(Symbol hazard) const override
    {
        return hazard != platformer::verticalFireball && hazard != platformer::fireRain;
    }
    Symbol ledgeSymbol() const override { return platform; }

    Mobility mobility() const override
    {
        Mobility mobility{.starts = {m_rows.find(hero).value_or(QPoint())},
                          .bodyHeight = m_team.first()->size.y,
                          .moveSets = {moveSetOf(emptySymbol, heroName())},
                          .canCrawl = true};
        if (m_rows.find(jumpBoots))
            mobility.moveSets.push_back(moveSetOf(jumpBoots, tr("a player in jump boots")));
        if (m_rows.find(speedBoots))
            mobility.moveSets.push_back(moveSetOf(speedBoots, heroName()));
        if (m_team.size() > 1) {
            if (const std::optional<QPoint> start = m_rows.find(helper))
                mobility.starts.append(*start);
            const Trajectory heroOnTop =
                fly(*m_team.first(), emptySymbol, wholeFlight, m_team.last()->size.y);
            const Trajectory helperOnTop =
                fly(*m_team.last(), emptySymbol, wholeFlight, m_team.first()->size.y);
            const bool isHeroHigher = std::ranges::max(heroOnTop) >= std::ranges::max(helperOnTop);
            mobility.moveSets.front().jumps.push_back(
                {tr("a player on a partner's head"), isHeroHigher ? heroOnTop : helperOnTop, true});
        }
        return mobility;
    }

    bool canJump(const SymbolGrid& piece, QPoint from, QPoint to, const MoveSet& moveSet) const override
    {
        constexpr int longestRunUp = 20;
        constexpr int offsets = 4;
        const SymbolGrid rows = playedRows(piece, m_format);
        const Surroundings around{rows};
        const Button way = to.x() < from.x() ? Button::Left : Button::Right;
        const int offsetStep = toUnits(0.035) * (way == Button::Left ? -1 : 1);
        for (const Form* form : m_team) {
            for (int trial = 0; trial < longestRunUp * offsets; ++trial) {
                Body body = wearing(moveSet.givenBy, Body::takingOff(*form, from, way, around));
                body.carry(trial % offsets * offsetStep, 0, around);
                for (int tick = 0; tick < trial / offsets; ++tick)
                    body.step(way, around);
                if (landsAt(body, way, to, rows))
                    return true;
            }
        }
        return false;
    }

private:
    static constexpr int wholeFlight = 10 * ticksPerSecond;
    static constexpr QSize skySize{1, 40};

    QString heroName() const
    {
        const QHash<QString, QString> names{
            {"knight", tr("the knight")}, {"fox", tr("the fox")}, {"owl", tr("the owl")}};
        return names.value(m_team.first()->id, tr("the player"));
    }

    static Body wearing(Symbol boots, Body body)
    {
        if (boots == jumpBoots)
            body.jumpBootsTicks = feel::bootsTicks;
        if (boots == speedBoots)
            body.speedBootsTicks = feel::bootsTicks;
        return body;
    }

    MoveSet moveSetOf(Symbol boots, const QString& who) const
    {
        constexpr int tap = 5;
        const Form& form = *m_team.first();
        const double haste = boots == speedBoots ? feel::speedBootsPercent / 100.0 : 1;
        MoveSet moveSet{.givenBy = boots,
                        .cellsPerTick = form.runSpeed * haste * tickSeconds,
                        .jumps = {{who, fly(form, boots, wholeFlight)}, {who, fly(form, boots, tap)}},
                        .fall = fly(form, boots, 0)};
        if (m_rows.find(spring))
            moveSet.throws = {throwOf(form, feel::springHeight), throwOf(form, feel::heldSpringHeight)};
        return moveSet;
    }

    /// A flight with the jump key held for some ticks.
    static Trajectory fly(const Form& form, Symbol boots, int heldTicks, double firstHeight = 0)
    {
        const SymbolGrid sky(skySize);
        const Surroundings around{sky};
        Body body = wearing(boots, Body::takingOff(form, {0, skySize.height() / 2}, Button::Right, around));
        const int takeOff = body.box().bottom();
        return recordTrajectory(firstHeight, [&] {
            body.step(heldTicks-- > 0 ? Buttons(Button::Up) : Buttons(), around);
            return firstHeight + toCells(takeOff - body.box().bottom());
        });
    }

    static Trajectory throwOf(const Form& form, int height)
    {
        const SymbolGrid sky(skySize);
        Body body(form, {0, skySize.height() / 2}, {sky});
        body.throwUp(speedToRise(height));
        const int takeOff = body.box().bottom();
        return recordTrajectory(0, [&] {
            body.step({}, {sky});
            return toCells(takeOff - body.box().bottom());
        });
    }

    static bool isBurnt(const Box& box, const SymbolGrid& rows)
    {
        constexpr int inset = feel::hazardInset;
        const QRect cells =
            Box{box.x + inset, box.y + inset, box.width - 2 * inset, box.height - 2 * inset}.cells();
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            for (int x = cells.left(); x <= cells.right(); ++x) {
                const Tile& tile = tileOf(rows.at({x, y}));
                if (tile.isDeadly || (tile.hurtBox && box.overlaps(tile.hurtBox(rows, {x, y}))))
                    return true;
            }
        }
        return box.cells().bottom() >= rows.height();
    }

    static bool landsAt(Body body, Button way, QPoint to, const SymbolGrid& rows)
    {
        for (int tick = 0; tick < wholeFlight && !isBurnt(body.box(), rows); ++tick) {
            body.step(way | Button::Up, {rows});
            if (body.isGrounded()) {
                const QRect cells = body.box().cells();
                return cells.bottom() <= to.y() &&
                       (way == Button::Left ? cells.left() <= to.x() : cells.right() >= to.x());
            }
        }
        return false;
    }

    int m_format;
    SymbolGrid m_rows;
    /// The hero first.
    QList<const Form*> m_team;
};

} // namespace
} // namespace adventure

std::unique_ptr<RepairModel> createAdventureRepairModel(const LevelSchema& level)
{
    return std::make_unique<adventure::AdventureRepairModel>(level);
}

} // namespace tilecade
