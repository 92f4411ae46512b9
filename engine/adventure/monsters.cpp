#include "adventure/monsters.h"

#include "adventure/feel.h"
#include "adventure/forms.h"
#include "adventure/surroundings.h"
#include "adventure/symbols.h"

#include <algorithm>

namespace tilecade::adventure {

namespace {

constexpr int squashTicks = 24;

bool isFloor(Symbol symbol)
{
    return symbol == platformer::wall || symbol == platform;
}

/// It keeps out of gates, open or shut.
bool canWalkIn(const SymbolGrid& rows, QPoint cell)
{
    return !Surroundings{rows}.isSolid(cell) && rows.at(cell) != platformer::lava &&
           isFloor(rows.at(cell + QPoint(0, 1)));
}

/// Where a drop from a cell ends: on a floor, in lava or a gate, or below the level.
QPoint endOfDrop(const SymbolGrid& rows, QPoint cell)
{
    while (rows.contains(cell) && rows.at(cell) != platformer::lava && rows.at(cell) != gate &&
           !canWalkIn(rows, cell))
        ++cell.ry();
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

Monsters::Monsters(const SymbolGrid& rows)
{
    // The order, by row and then as drawn, reaches the checksum.
    std::vector<std::vector<int>> columnsByRow(rows.height());
    for (const std::optional<QPoint>& cell : footingsOf(rows, rows.findAll(monster))) {
        if (cell)
            columnsByRow[cell->y()].push_back(cell->x());
    }
    std::vector<Beat> beats;
    std::vector<QRect> stretchByColumn(rows.width());
    for (int y = 0; y < rows.height(); ++y) {
        for (const int x : columnsByRow[y]) {
            if (!stretchByColumn[x].contains(x, y)) {
                const QRect found = stretchAround(rows, {x, y});
                std::fill_n(stretchByColumn.begin() + found.left(), found.width(), found);
            }
            const QRect stretch = stretchByColumn[x];
            beats.push_back({y, Box::standingIn({x, y}, monsterSize).x, stretch.left() * unitsPerCell,
                             toUnits(stretch.right() + 1 - monsterSize.x)});
        }
    }
    m_diedAt.resize(beats.size());
    m_beats = std::make_shared<const std::vector<Beat>>(std::move(beats));
}

QList<QList<QPointF>> Monsters::beats() const
{
    QList<QList<QPointF>> lines;
    for (const Beat& beat : *m_beats) {
        const QPointF middle(monsterSize.x / 2, beat.row + 1 - monsterSize.y / 2);
        if (const QList<QPointF> line{middle + QPointF(toCells(beat.low), 0),
                                      middle + QPointF(toCells(beat.high), 0)};
            !lines.endsWith(line))
            lines.append(line);
    }
    return lines;
}

size_t Monsters::firstInRow(int row) const
{
    return std::ranges::lower_bound(*m_beats, row, {}, &Beat::row) - m_beats->begin();
}

// It sets off to the left.
Box Monsters::boxOf(size_t index, int tick) const
{
    const Beat& beat = (*m_beats)[index];
    const qint64 length = beat.high - beat.low;
    const qint64 walked = (beat.high - beat.start + qint64{tick} * feel::monsterSpeed) % (2 * length);
    Box box = Box::standingIn({0, beat.row}, monsterSize);
    box.x = beat.low + static_cast<int>(std::abs(length - walked));
    return box;
}

void Monsters::collectSprites(const QRectF& area, int tick, std::vector<Sprite>& sprites) const
{
    for (size_t index = firstInRow(static_cast<int>(area.top()));
         index < m_beats->size() && (*m_beats)[index].row < area.bottom(); ++index) {
        const bool isDead = m_diedAt[index] > 0;
        const int moment = isDead ? m_diedAt[index] : tick;
        const Box box = boxOf(index, moment);
        if (tick - moment > squashTicks || !area.intersects(box.toRect()))
            continue;
        const double step = moment > 0 ? toCells(box.x - boxOf(index, moment - 1).x) : 0;
        sprites.push_back({monster, box.toRect(), Vector(isDead ? 0 : step), isDead ? Pose::Dying : Pose::Run,
                           step > 0 ? Facing::Right : Facing::Left,
                           static_cast<double>(tick - moment) / squashTicks});
    }
}

} // namespace tilecade::adventure
