#pragma once

#include "adventure/box.h"
#include "contract/game.h"

#include <memory>
#include <vector>

namespace tilecade::adventure {

/// A level's monsters. Each paces one stretch of floor, so its place follows from the time, and they are
/// found by row.
class Monsters {
public:
    explicit Monsters(const SymbolGrid& rows);

    /// Where a monster that is drawn in a cell comes to stand. None over lava or nothing.
    static std::optional<QPoint> footingOf(const SymbolGrid& rows, QPoint cell);
    /// The same for many cells, in reading order. Those of one column share their way down.
    static QList<std::optional<QPoint>> footingsOf(const SymbolGrid& rows, const QList<QPoint>& cells);
    /// The line that each walks along.
    QList<QList<QPointF>> beats() const;

    /// Calls visit(index, box) for each living monster that overlaps a box.
    template <typename Visit>
    void forEachTouching(const Box& box, int tick, Visit visit) const
    {
        for (size_t index = firstInRow(box.cells().top());
             index < m_beats->size() && (*m_beats)[index].row <= box.cells().bottom(); ++index) {
            if (const Box own = boxOf(index, tick); m_diedAt[index] == 0 && own.overlaps(box))
                visit(index, own);
        }
    }
    void kill(size_t index, int tick) { m_diedAt[index] = tick; }
    void collectSprites(const QRectF& area, int tick, std::vector<Sprite>& sprites) const;

private:
    /// The left edge of its box goes from `low` to `high`, in units.
    struct Beat {
        int row;
        int start;
        int low;
        int high;
    };

    size_t firstInRow(int row) const;
    Box boxOf(size_t index, int tick) const;

    std::shared_ptr<const std::vector<Beat>> m_beats;
    /// 0 for the living.
    std::vector<int> m_diedAt;
};

} // namespace tilecade::adventure
