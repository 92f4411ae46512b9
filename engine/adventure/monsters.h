#pragma once

#include "adventure/symbols.h"
#include "adventure/walkers.h"
#include "contract/game.h"

#include <QVarLengthArray>

#include <memory>
#include <vector>

namespace tilecade::adventure {

/// A level's monsters, spiked walkers and flyers. The place of each follows from the tick.
class Monsters {
public:
    struct Found {
        int index;
        Symbol symbol;
        Box box;
    };
    using FoundList = QVarLengthArray<Found, 8>;

    /// The cells that one or more of them pass through.
    struct Patrol {
        Symbol symbol;
        QRect cells;
    };

    explicit Monsters(const SymbolGrid& rows);

    /// Where a monster that is drawn in a cell comes to stand. None over lava or nothing.
    static std::optional<QPoint> footingOf(const SymbolGrid& rows, QPoint cell);
    /// The same for many cells, in reading order. No column is walked down twice.
    static QList<std::optional<QPoint>> footingsOf(const SymbolGrid& rows, const QList<QPoint>& cells);
    /// Where those that walk are drawn, in reading order.
    static QList<QPoint> walkerCellsOf(const SymbolGrid& rows);

    const std::vector<Patrol>& patrols() const { return m_layout->patrols; }
    /// The line that the middle of each goes along.
    QList<QList<QPointF>> paths() const;

    /// The living ones that overlap a box, by index.
    FoundList touching(const Box& box, int tick) const;
    /// Calls visit(index) for living flyers whose track meets some cells.
    template <typename Visit>
    void forEachFlyerThrough(const QRect& cells, Visit visit) const
    {
        m_layout->shuttles.forEachWithLaneIn(cells, [&](int index) {
            if (m_layout->shuttles[index].symbol == flyer && isAlive(index))
                visit(index);
        });
    }
    int deadFlyers() const { return m_deadFlyers; }
    Box boxOf(int index, int tick) const;
    void kill(int index, int tick);
    void collectSprites(const QRectF& area, int tick, std::vector<Sprite>& sprites) const;

private:
    struct Death {
        int index;
        int tick;
    };
    struct Layout {
        Shuttles shuttles;
        std::vector<Patrol> patrols;
        /// By index. Empty in a level in which none rides.
        std::vector<std::optional<ConveyorRide>> rides;
        /// For each row, those that ride, with the last to arrive first.
        std::vector<std::vector<int>> ridersByRow;

        void addWalkers(const SymbolGrid& rows, std::vector<Shuttle>& all);
        void addFlyers(const SymbolGrid& rows, std::vector<Shuttle>& all);
        bool isRiding(int index, int tick) const;
    };

    bool isAlive(int index) const;

    std::shared_ptr<const Layout> m_layout;
    /// By index.
    std::vector<Death> m_deaths;
    /// Those that are still being squashed, and perhaps a few more.
    std::vector<Death> m_lastDeaths;
    int m_deadFlyers = 0;
};

} // namespace tilecade::adventure
