#include "adventure/adventure_guides.h"

#include "adventure/abilities.h"
#include "adventure/adventure_game.h"
#include "adventure/formats.h"
#include "adventure/moving_floors.h"
#include "platformer/guides.h"

namespace tilecade::adventure {
namespace {

Path flightOf(Body body, Buttons buttons, const Surroundings& around, int mostTicks)
{
    Path arc;
    for (int tick = 0; tick < mostTicks && (tick == 0 || !body.isGrounded()); ++tick) {
        arc.append({body.box().middle().x, body.box().toRect().bottom()});
        body.step(buttons, around);
    }
    return arc;
}

Path outlineOf(const QRectF& area)
{
    return {area.topLeft(), area.topRight(), area.bottomRight(), area.bottomLeft(), area.topLeft()};
}

class GuideMaker {
public:
    explicit GuideMaker(const LevelSchema& level)
        : m_rows(playedRows(level)), m_form(&forms.at(AdventureGame::formOf(level, 0)))
    {}

    QList<PieceGuide> run()
    {
        addLinks();
        for (const auto& [one, other] : TeleporterPairs(m_rows).all())
            add(Kind::Link, m_rows.at(one), {middleOf(one).toPointF(), middleOf(other).toPointF()});
        for (const Shuttle& floor : Shuttles(findMovingFloors(m_rows)).onePerLane())
            addTrack(floor);
        m_rows.forEachSymbol([this](QPoint cell, Symbol symbol) {
            if (m_guides.size() < mostGuides)
                addGuideOf(cell, tileOf(symbol));
        });
        return m_guides;
    }

private:
    using Kind = PieceGuide::Kind;

    static constexpr qsizetype mostGuides = 40'000;

    void add(Kind kind, Symbol symbol, Path path, QPoint cell = {})
    {
        if (m_guides.size() < mostGuides)
            m_guides.append({kind, symbol, std::move(path), cell});
    }

    void addLinks()
    {
        const CellGroups worked(m_rows,
                                [](Symbol symbol) { return tileOf(symbol).worksWith != emptySymbol; });
        std::map<Symbol, QList<QPointF>> partners;
        for (const CellGroups::Group& group : worked.groups())
            partners[tileOf(m_rows.at(group.first)).worksWith].append(QRectF(group.area).center());
        for (const auto& [symbol, ends] : partners) {
            // Where a line for every pair would hide the level, the first of either kind stands for the rest.
            constexpr qsizetype mostPairs = 24;
            const QList<QPoint> cells = m_rows.findAll(symbol);
            for (qsizetype index = 0; index < cells.size(); ++index) {
                const bool linksAll = index == 0 || cells.size() * ends.size() <= mostPairs;
                for (const QPointF end : linksAll ? ends : ends.first(1))
                    add(Kind::Link, symbol, {middleOf(cells[index]).toPointF(), end});
            }
        }
    }

    void addTrack(const Shuttle& floor)
    {
        const QRectF swept = floor.lane.swept().toRect();
        const double x = swept.center().x();
        const double y = swept.top() + 0.2;
        add(Kind::Track, floor.symbol,
            floor.symbol == lift ? Path{{x, y}, {x, swept.bottom() - 0.8}}
                                 : Path{{swept.left(), y}, {swept.right(), y}});
    }

    void addGuideOf(QPoint cell, const Tile& tile)
    {
        const Symbol symbol = tile.info.symbol;
        constexpr int reach = feel::signReach;
        if (tile.hurtBox)
            add(Kind::Outline, symbol, outlineOf(tile.hurtBox(m_rows, cell).toRect()), cell);
        else if (symbol == sign)
            add(Kind::Outline, symbol, outlineOf(QRect(cell, cell).adjusted(-reach, -reach, reach, reach)),
                cell);
        else if (symbol == crumblingBlock)
            add(Kind::Outline, symbol,
                arrowBetween(middleOf(cell).toPointF(), middleOf(cell).toPointF() + QPointF(0, 1.3)), cell);
        else if (symbol == spring)
            addThrows(cell);
        else if (tile.conveyorSpeed != 0 && m_rows.at(cell - QPoint(1, 0)) != symbol)
            addConveyor(cell, tile);
    }

    static Path arrowBetween(QPointF from, QPointF to)
    {
        const QPointF back = (from - to) * 0.2 / (from - to).manhattanLength();
        const QPointF aside = back.transposed();
        return {from, to, to + back + aside, to, to + back - aside};
    }

    void addConveyor(QPoint first, const Tile& tile)
    {
        QPoint end = first;
        while (m_rows.at(end) == tile.info.symbol)
            ++end.rx();
        const QPointF left = first + QPointF(0.15, -0.35);
        const QPointF right = end + QPointF(-0.15, -0.35);
        add(Kind::Track, tile.info.symbol,
            tile.conveyorSpeed > 0 ? arrowBetween(left, right) : arrowBetween(right, left));
    }

    /// To either side as it throws by itself, and straight up with jump held.
    void addThrows(QPoint cell)
    {
        constexpr int ticksToComeDown = 64;
        const Surroundings around{m_rows};
        for (const Button way : {Button::Left, Button::Right}) {
            Body body(*m_form, cell, around);
            body.throwUp(speedToRise(feel::springHeight));
            add(Kind::Track, spring, flightOf(body, way, around, ticksToComeDown));
        }
        const Box box = Body(*m_form, cell, around).box();
        const QPointF feet(box.middle().x, toCells(box.bottom()));
        const double rise = toCells(around.sweepY(box, -feel::heldSpringHeight));
        if (rise < 0)
            add(Kind::Track, spring, arrowBetween(feet, feet + QPointF(0, rise)));
    }

    SymbolGrid m_rows;
    const Form* m_form;
    QList<PieceGuide> m_guides;
};

} // namespace

QList<Path> dangerPaths(const LevelSchema& level)
{
    const SymbolGrid rows = playedRows(level);
    QList<Path> paths = fireballPaths(level) + Monsters(rows).paths();
    const Cannons cannons(rows);
    for (const Cannons::LineOfFire& line : cannons.lines()) {
        const QRectF cells(line.cells);
        paths.append({{cells.left(), cells.center().y()}, {cells.right(), cells.center().y()}});
    }
    return paths;
}

QList<Path> jumpsFrom(const LevelSchema& level, QPoint cell)
{
    // Only what a second's flight can get to is looked at.
    constexpr QMargins reach(12, 8, 12, 16);
    const QRect area = (QRect(cell, cell) + reach) & level.rows.bounds();
    if (!area.contains(cell))
        return {};
    const SymbolGrid rows = playedRows(level.rows.section(area), level.format());
    const Surroundings around{rows};
    const QPoint start = cell - area.topLeft();
    if (around.isSolid(start))
        return {};
    QList<Path> arcs;
    for (const Button way : {Button::Left, Button::Right}) {
        const Body body = Body::takingOff(forms.at(AdventureGame::formOf(level, 0)), start, way, around);
        for (QPointF& point : arcs.emplaceBack(flightOf(body, way | Button::Up, around, ticksPerSecond)))
            point += area.topLeft();
    }
    return arcs;
}

QList<PieceGuide> pieceGuidesOf(const LevelSchema& level)
{
    return GuideMaker(level).run();
}

} // namespace tilecade::adventure
