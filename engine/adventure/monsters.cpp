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

} // namespace

std::optional<QPoint> Monsters::footingOf(const SymbolGrid& rows, QPoint cell)
{
    for (; rows.contains(cell) && rows.at(cell) != platformer::lava && rows.at(cell) != gate; ++cell.ry()) {
        if (canWalkIn(rows, cell))
            return cell;
    }
    return std::nullopt;
}

Monsters::Monsters(const SymbolGrid& rows)
{
    std::vector<Beat> beats;
    QRect stretch;
    for (const QPoint drawn : rows.findAll(monster)) {
        const std::optional<QPoint> cell = footingOf(rows, drawn);
        if (!cell)
            continue;
        if (!stretch.contains(*cell))
            stretch = QRect(*cell, *cell);
        while (canWalkIn(rows, stretch.topLeft() - QPoint(1, 0)))
            stretch.adjust(-1, 0, 0, 0);
        while (canWalkIn(rows, stretch.topRight() + QPoint(1, 0)))
            stretch.adjust(0, 0, 1, 0);
        beats.push_back({cell->y(), Box::standingIn(*cell, monsterSize).x, stretch.left() * unitsPerCell,
                         toUnits(stretch.right() + 1 - monsterSize.x)});
    }
    std::ranges::stable_sort(beats, {}, &Beat::row);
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
