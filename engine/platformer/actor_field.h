#pragma once

#include "contract/game.h"
#include "core/checksum.h"
#include "platformer/actor_timeline.h"
#include "platformer/cell_index.h"

#include <QBitArray>

#include <memory>
#include <vector>

namespace tilecade {

/// A level's coins and fireballs, laid out for large levels: both are found by row or column, and a coin is
/// worked out from the time. How they move is left to Coin and Fireball.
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

    struct Contact {
        Symbol symbol = emptySymbol;
        /// Where it started.
        QPoint cell;
    };

    explicit ActorField(const SymbolGrid& rows);

    /// Makes this field and its copies cheap to copy, for a search. Their fireballs then report no speed. The
    /// timeline must outlive them.
    void lookUpFireballsIn(ActorTimeline& timeline);

    /// Taken or not.
    const CellIndex& coins() const { return m_layout->coins; }
    /// A bit for each of coins().
    const QBitArray& takenCoins() const { return m_isTaken; }
    const FireballLanes& fireballs() const { return m_layout->fireballs; }
    int coinsLeft() const { return m_coinsLeft; }
    bool hasCoinAt(QPoint cell) const;
    void advance();
    /// The coin must still be there.
    void takeCoin(QPoint cell);

    /// What the platformer's player meets on its turn, given the cell that it started in.
    std::optional<Contact> firstTouching(const Actor& player, QPoint playerStart) const;

    /// Calls visit(item) for everything in an area, now or a tick ago, and for some things near it.
    template <typename Visit>
    void forEachNear(const QRectF& area, Visit visit) const
    {
        const QRect cells = area.toAlignedRect() & m_layout->bounds;
        coins().forEachIn(cells, [&](int coin) {
            if (!m_isTaken.testBit(coin))
                visit(coinItem(coins()[coin]));
        });
        fireballs().forEachCrossing(cells, [&](int index) {
            const FireballTrack& track = fireballs().tracks()[index];
            const Flight flight = flightOf(index);
            const double low = track.isInRow() ? area.left() : area.top();
            const double high = track.isInRow() ? area.right() : area.bottom();
            if (std::max(flight.along, flight.alongBefore) + 1 >= low &&
                std::min(flight.along, flight.alongBefore) <= high)
                visit(fireballItem(track, flight));
        });
    }

    /// Everything, in reading order of the starting cells.
    std::vector<Item> all() const;
    void collectSprites(const QRectF& area, std::vector<Sprite>& sprites) const;

private:
    struct Layout {
        QRect bounds;
        CellIndex coins;
        FireballLanes fireballs;
    };

    Flight flightOf(int index) const;
    /// `lag` is 0 for now, and 1 for a tick ago.
    double alongOf(int index, int lag) const;
    Item coinItem(QPoint cell) const;
    static Item fireballItem(const FireballTrack& track, const Flight& flight);

    std::shared_ptr<const Layout> m_layout;
    QBitArray m_isTaken;
    /// For each track, unless there is a timeline. Each may lag behind, and catches up when it is looked at.
    mutable std::vector<Flight> m_flights;
    ActorTimeline* m_timeline = nullptr;
    int m_coinsLeft = 0;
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
