#include "bomber/sudden_death.h"

#include <algorithm>

namespace tilecade::bomber {

int SuddenDeath::dropTickOf(QPoint cell) const
{
    const int cells = m_field.width() * m_field.height();
    const int ring =
        std::min({cell.x(), cell.y(), m_field.width() - 1 - cell.x(), m_field.height() - 1 - cell.y()});
    const QSize inner = m_field - 2 * QSize(ring, ring);
    const QPoint place = cell - QPoint(ring, ring);
    const bool isOnTopOrRight = place.y() == 0 || place.x() == inner.width() - 1;
    const int clockwise = isOnTopOrRight ? place.manhattanLength()
                                         : 2 * (inner.width() + inner.height() - 2) - place.manhattanLength();
    return m_beginsAt + (cells - inner.width() * inner.height() + clockwise) * closingTicks / cells;
}

std::vector<QPoint> SuddenDeath::cellsDue(int after, int until) const
{
    std::vector<QPoint> cells;
    for (int y = 0; until >= m_beginsAt && y < m_field.height(); ++y) {
        for (int x = 0; x < m_field.width(); ++x) {
            if (const int tick = dropTickOf({x, y}); tick > after && tick <= until)
                cells.emplace_back(x, y);
        }
    }
    return cells;
}

} // namespace tilecade::bomber
