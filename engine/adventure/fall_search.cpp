#include "adventure/fall_search.h"

#include "adventure/body.h"
#include "adventure/symbols.h"

#include <algorithm>

namespace tilecade::adventure {

namespace {

// The work that the searches of one level may do, in columns looked at.
constexpr qint64 columnsForAnyLevel = 500'000;
constexpr qint64 columnsForEachCell = 4;

/// A second of falling in the open, steering one way and gliding, after which neither speed changes.
std::vector<QPoint> movesOfAFall(const Form& form)
{
    const SymbolGrid sky(QSize(qRound(form.runSpeed) + 2, 2));
    Body body(form, {0, 1}, {sky});
    std::vector<QPoint> moves;
    for (int tick = 0; tick < ticksPerSecond; ++tick) {
        body.step(Button::Right | Button::Up, {sky});
        moves.push_back(body.motion());
    }
    return moves;
}

} // namespace

FallSearch::FallSearch(const SymbolGrid& rows, const Form& form)
    : m_around{rows}, m_form(&form), m_moves(movesOfAFall(form)),
      m_columnsLeft(columnsForAnyLevel + columnsForEachCell * rows.width() * rows.height())
{}

template <typename Test>
FallSearch::Ranges FallSearch::clearOf(const Ranges& ranges, int inset, Test blocks)
{
    Ranges clear;
    for (Range rest : ranges) {
        for (int x = cellOf(rest.low); x <= cellOf(rest.high + m_box.width - 1); ++x, --m_columnsLeft) {
            if (!blocks(x))
                continue;
            const int lastBefore = std::min(rest.high, x * unitsPerCell + inset - m_box.width);
            if (rest.low <= lastBefore)
                clear.push_back({rest.low, lastBefore});
            rest.low =
                std::max(rest.low, lastBefore == rest.high ? rest.high + 1 : (x + 1) * unitsPerCell - inset);
        }
        if (rest.low <= rest.high)
            clear.push_back(rest);
    }
    return clear;
}

template <typename Test>
bool FallSearch::reaches(const Ranges& ranges, Test test) const
{
    for (const Range range : ranges) {
        for (int x = cellOf(range.low); x <= cellOf(range.high + m_box.width - 1); ++x) {
            if (test(x))
                return true;
        }
    }
    return false;
}

FallSearch::Outcome FallSearch::from(QPoint cell, std::u32string_view rescues)
{
    if (m_columnsLeft < 0)
        return Outcome::Undecided;
    m_box = Body(*m_form, cell, m_around).box();
    Ranges alive = clearOfLava({{m_box.x, m_box.x}}, m_box);
    for (size_t tick = 0; !alive.empty() && m_box.cells().bottom() < m_around.rows.height(); ++tick) {
        if (touches(alive, rescues))
            return Outcome::Survivable;
        const QPoint move = m_moves[std::min(tick, m_moves.size() - 1)];
        alive = steered(alive, move.x());
        const int rowBelow = m_box.cells().bottom() + 1;
        if (const int gap = rowBelow * unitsPerCell - m_box.bottom(); gap <= move.y()) {
            const auto isFloor = [&](int x) {
                return m_around.isSolid({x, rowBelow}) || m_around.rows.at({x, rowBelow}) == platform;
            };
            if (reaches(clearOfLava(alive, m_box.moved(0, gap)), isFloor))
                return Outcome::Survivable;
            alive = clearOf(alive, 0, isFloor);
        }
        m_box.y += move.y();
        alive = clearOfLava(alive, m_box);
    }
    return Outcome::Deadly;
}

FallSearch::Ranges FallSearch::steered(const Ranges& ranges, int distance) const
{
    const auto swept = [&](int x, int by) { return x + m_around.sweepX(m_box.moved(x - m_box.x, 0), by); };
    Ranges wider;
    for (const Range range : ranges) {
        const Range next{swept(range.low, -distance), swept(range.high, distance)};
        if (!wider.empty() && next.low <= wider.back().high)
            wider.back().high = next.high;
        else
            wider.push_back(next);
    }
    return wider;
}

FallSearch::Ranges FallSearch::clearOfLava(const Ranges& ranges, const Box& box)
{
    const int top = cellOf(box.y + feel::hazardInset);
    const int bottom = cellOf(box.bottom() - feel::hazardInset - 1);
    return clearOf(ranges, feel::hazardInset, [&](int x) {
        for (int y = top; y <= bottom; ++y) {
            if (m_around.rows.at({x, y}) == platformer::lava)
                return true;
        }
        return false;
    });
}

bool FallSearch::touches(const Ranges& ranges, std::u32string_view symbols) const
{
    const QRect cells = m_box.cells();
    return reaches(ranges, [&](int x) {
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            if (symbols.find(m_around.rows.at({x, y})) != std::u32string_view::npos)
                return true;
        }
        return false;
    });
}

} // namespace tilecade::adventure
