#include "adventure/monsters.h"

#include "adventure/feel.h"
#include "adventure/forms.h"
#include "adventure/free_runs.h"
#include "adventure/symbols.h"
#include "adventure/tiles.h"

#include <algorithm>

namespace tilecade::adventure {

namespace {

constexpr int squashTicks = 24;

/// It keeps out of gates, open or shut.
bool canWalkIn(const SymbolGrid& rows, QPoint cell)
{
    const Tile& tile = tileOf(rows.at(cell));
    return rows.contains(cell) && !tile.isBarrier() && !tile.isDeadly &&
           tileOf(rows.at(cell + QPoint(0, 1))).isFixedFloor();
}

/// Where a drop from a cell ends: on a floor, in lava or a gate, or below the level.
QPoint endOfDrop(const SymbolGrid& rows, QPoint cell)
{
    for (; rows.contains(cell); ++cell.ry()) {
        const Tile& tile = tileOf(rows.at(cell));
        if (tile.isDeadly || tile.solidity == Solidity::UnlessOpen || canWalkIn(rows, cell))
            break;
    }
    return cell;
}

/// The cells of a floor that can be walked to from one of them.
QRect stretchAround(const SymbolGrid& rows, QPoint cell)
{
    QRect stretch(cell, cell);
    while (canWalkIn(rows, stretch.topLeft() - QPoint(1, 0)))
        stretch.adjust(-1, 0, 0, 0);
    while (canWalkIn(rows, stretch.topRight() + QPoint(1, 0)))
        stretch.adjust(0, 0, 1, 0);
    return stretch;
}

} // namespace

std::optional<QPoint> Monsters::footingOf(const SymbolGrid& rows, QPoint cell)
{
    const QPoint end = endOfDrop(rows, cell);
    return canWalkIn(rows, end) ? std::optional(end) : std::nullopt;
}

QList<std::optional<QPoint>> Monsters::footingsOf(const SymbolGrid& rows, const QList<QPoint>& cells)
{
    QList<std::optional<QPoint>> footings;
    footings.reserve(cells.size());
    std::vector<int> lastEnds(rows.width(), -1);
    for (const QPoint cell : cells) {
        int& end = lastEnds[cell.x()];
        if (end < cell.y())
            end = endOfDrop(rows, cell).y();
        footings.append(footingOf(rows, {cell.x(), end}));
    }
    return footings;
}

QList<QPoint> Monsters::walkerCellsOf(const SymbolGrid& rows)
{
    QList<QPoint> cells;
    rows.forEachSymbol([&](QPoint cell, Symbol symbol) {
        if (symbol == monster || symbol == spikedWalker)
            cells.append(cell);
    });
    return cells;
}

void Monsters::Layout::addWalkers(const SymbolGrid& rows, std::vector<Shuttle>& all)
{
    // The order, by row and then as drawn, reaches the checksum.
    const QList<QPoint> drawn = walkerCellsOf(rows);
    const QList<std::optional<QPoint>> footings = footingsOf(rows, drawn);
    std::vector<std::vector<QPoint>> drawnByRow(rows.height());
    for (qsizetype index = 0; index < drawn.size(); ++index) {
        if (footings[index])
            drawnByRow[footings[index]->y()].push_back(drawn[index]);
    }
    std::vector<std::shared_ptr<const WalkerFloor>> floorByColumn(rows.width());
    for (int y = 0; y < rows.height(); ++y) {
        for (const QPoint cell : drawnByRow[y]) {
            const std::shared_ptr<const WalkerFloor>& floor = floorByColumn[cell.x()];
            if (!floor || !floor->cells().contains(cell.x(), y)) {
                const QRect found = stretchAround(rows, {cell.x(), y});
                std::fill_n(floorByColumn.begin() + found.left(), found.width(),
                            std::make_shared<const WalkerFloor>(rows, found));
                patrols.push_back({monster, found});
            }
            const Walker walker = Walker::on(floor, cell.x(), rows.at(cell));
            if (walker.ride) {
                rides.resize(all.size());
                rides.push_back(walker.ride);
                ridersByRow.resize(y + 1);
                ridersByRow[y].push_back(static_cast<int>(all.size()));
            }
            all.push_back(walker.shuttle);
        }
    }
    for (std::vector<int>& riders : ridersByRow)
        std::ranges::stable_sort(riders, std::greater(),
                                 [this](int index) { return rides[index]->length(); });
}

void Monsters::Layout::addFlyers(const SymbolGrid& rows, std::vector<Shuttle>& all)
{
    FreeRuns free(rows);
    for (const QPoint cell : rows.findAll(flyer)) {
        const QRect track = free.inRow(cell);
        if (patrols.empty() || patrols.back().symbol != flyer || patrols.back().cells != track)
            patrols.push_back({flyer, track});
        const Box start = Box::standingIn(cell, monsterSize);
        const int low = track.left() * unitsPerCell;
        const Lane lane{start.moved(low - start.x, 0), track.width() * unitsPerCell - start.width,
                        feel::flyerSpeed};
        all.push_back({flyer, lane, lane.lap() - (start.x - low)});
    }
}

bool Monsters::Layout::isRiding(int index, int tick) const
{
    return index < std::ssize(rides) && rides[index] && tick < rides[index]->arrivalTick();
}

Monsters::Monsters(const SymbolGrid& rows)
{
    Layout layout;
    std::vector<Shuttle> all;
    layout.addWalkers(rows, all);
    layout.addFlyers(rows, all);
    layout.shuttles = Shuttles(std::move(all));
    m_layout = std::make_shared<const Layout>(std::move(layout));
}

QList<QList<QPointF>> Monsters::paths() const
{
    QList<QList<QPointF>> lines;
    for (const Patrol& patrol : patrols()) {
        const QRectF cells(patrol.cells);
        const double y = cells.bottom() - monsterSize.y / 2;
        lines.append({{cells.left() + monsterSize.x / 2, y}, {cells.right() - monsterSize.x / 2, y}});
    }
    return lines;
}

bool Monsters::isAlive(int index) const
{
    return !std::ranges::binary_search(m_deaths, index, {}, &Death::index);
}

Box Monsters::boxOf(int index, int tick) const
{
    Box box = m_layout->shuttles[index].boxAt(tick);
    if (m_layout->isRiding(index, tick))
        box.x = m_layout->rides[index]->xAt(tick);
    return box;
}

Monsters::FoundList Monsters::touching(const Box& box, int tick) const
{
    const Layout& layout = *m_layout;
    FoundList found;
    layout.shuttles.forEachIn(box, tick, [&](int index, const Box& own) {
        if (!layout.isRiding(index, tick) && isAlive(index))
            found.append({index, layout.shuttles[index].symbol, own});
    });
    const int lastRow = std::min(box.cells().bottom(), static_cast<int>(layout.ridersByRow.size()) - 1);
    for (int row = std::max(box.cells().top(), 0); row <= lastRow; ++row) {
        for (const int index : layout.ridersByRow[row]) {
            if (!layout.isRiding(index, tick))
                break;
            if (const Box own = boxOf(index, tick); own.overlaps(box) && isAlive(index))
                found.append({index, layout.shuttles[index].symbol, own});
        }
    }
    std::ranges::sort(found, {}, &Found::index);
    return found;
}

void Monsters::kill(int index, int tick)
{
    m_deaths.insert(std::ranges::lower_bound(m_deaths, index, {}, &Death::index), {index, tick});
    std::erase_if(m_lastDeaths, [tick](const Death& death) { return tick - death.tick > squashTicks; });
    m_lastDeaths.push_back({index, tick});
    if (m_layout->shuttles[index].symbol == flyer)
        ++m_deadFlyers;
}

void Monsters::collectSprites(const QRectF& area, int tick, std::vector<Sprite>& sprites) const
{
    const auto spriteOf = [this](int index, int moment) {
        const Box box = boxOf(index, moment);
        const double step = moment > 0 ? toCells(box.x - boxOf(index, moment - 1).x) : 0;
        return Sprite{m_layout->shuttles[index].symbol, box.toRect(), Vector(step), Pose::Run,
                      step > 0 ? Facing::Right : Facing::Left};
    };
    for (const Death& death : m_lastDeaths) {
        Sprite sprite = spriteOf(death.index, death.tick);
        sprite.motion = {};
        sprite.pose = Pose::Dying;
        sprite.progress = static_cast<double>(tick - death.tick) / squashTicks;
        if (sprite.progress <= 1 && area.intersects(sprite.box))
            sprites.push_back(sprite);
    }
    for (const Found& one : touching(Box::around(area), tick))
        sprites.push_back(spriteOf(one.index, tick));
}

} // namespace tilecade::adventure
