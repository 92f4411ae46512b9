#pragma once

#include "contract/game.h"
#include "core/checksum.h"

#include <memory>
#include <vector>

namespace tilecade {

/// A level's coins and fireballs, moving exactly as the Actor classes do, but laid out for large levels: a
/// coin is worked out from the time, a fireball knows the ends of its lane, and both are found by row or
/// column.
class ActorField {
public:
    struct Item {
        Symbol symbol = emptySymbol;
        /// Where it started.
        QPoint cell;
        Vector pos;
        /// A tick ago.
        Vector posBefore;
        Vector size;
        Vector speed;
    };

    explicit ActorField(const SymbolGrid& rows);

    int coinsLeft() const { return m_coinsLeft; }
    /// The cell must have had one.
    bool hasCoinAt(QPoint cell) const { return !m_isTaken[firstCoinFrom(cell)]; }
    void advance();
    /// The coin must still be there.
    void takeCoin(QPoint cell);

    /// Calls visit(item) for everything in an area, now or a tick ago, and for some things near it.
    template <typename Visit>
    void forEachNear(const QRectF& area, Visit visit) const
    {
        const QRect cells = area.toAlignedRect() & m_bounds;
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            for (size_t index = firstCoinFrom({cells.left(), y});
                 index < m_coins->size() && (*m_coins)[index].y() == y &&
                 (*m_coins)[index].x() <= cells.right();
                 ++index) {
                if (!m_isTaken[index])
                    visit(coinAt((*m_coins)[index]));
            }
        }
        const auto visitLanes = [&](std::span<const Flight> flights, double low, double high) {
            for (const Flight& flight : flights) {
                if (std::max(flight.along, flight.alongBefore) + 1 >= low &&
                    std::min(flight.along, flight.alongBefore) <= high)
                    visit(flight.item());
            }
        };
        visitLanes(inLanes(m_inRows, cells.top(), cells.bottom()), area.left(), area.right());
        visitLanes(inLanes(m_inColumns, cells.left(), cells.right()), area.top(), area.bottom());
    }

    /// Everything, in reading order of the starting cells.
    std::vector<Item> all() const;
    void collectSprites(const QRectF& area, std::vector<Sprite>& sprites) const;

private:
    /// A fireball in its row or column.
    struct Flight {
        double along = 0;
        double alongBefore = 0;
        double speed = 0;
        /// The edges of the free cells.
        qint16 low = 0;
        qint16 high = 0;
        qint16 start = 0;
        qint16 lane = 0;
        Symbol symbol = emptySymbol;

        Item item() const;
    };

    static std::span<const Flight> inLanes(const std::vector<Flight>& flights, int first, int last);
    size_t firstCoinFrom(QPoint cell) const;
    Item coinAt(QPoint cell) const;

    QRect m_bounds;
    /// In reading order.
    std::shared_ptr<const std::vector<QPoint>> m_coins;
    std::vector<bool> m_isTaken;
    int m_coinsLeft = 0;
    /// Both by their lanes.
    std::vector<Flight> m_inRows;
    std::vector<Flight> m_inColumns;
    int m_ticks = 0;
};

constexpr bool isReadBefore(QPoint a, QPoint b)
{
    return a.y() != b.y() ? a.y() < b.y() : a.x() < b.x();
}

/// How many coins or lives a course has left.
inline Counter counterOfRest(Symbol symbol, int count)
{
    return {.symbol = symbol,
            .label = {QT_TRANSLATE_NOOP("Games", "left")},
            .value = count,
            .sentence = {QT_TRANSLATE_N_NOOP("Games", "%n left")}};
}

} // namespace tilecade
