#pragma once

#include "adventure/box.h"
#include "adventure/tile_state.h"

#include <array>
#include <optional>

namespace tilecade::adventure {

// The states of the pieces of format 2.

class Springs final : public TileState {
public:
    /// False if the player was thrown a moment ago.
    bool release(int player, QPoint cell, int tick);

    void endTick(const TickEnd& end) override { m_tick = end.tick; }
    void addTo(Checksum& sum) const override;
    double progress(QPoint cell) const override;

private:
    struct Throw {
        QPoint cell;
        /// 0 before the first.
        int tick = 0;
    };

    std::array<Throw, mostAdventurers> m_lastThrows;
    int m_tick = 0;
};

class CrumblingBlocks final : public TileState {
public:
    /// Of progress(): the block shakes up to the first, and falls up to the second.
    static constexpr double fallsAt = 0.4;
    static constexpr double goneAt = 0.8;

    /// False if it shakes already.
    bool shake(QPoint cell, int tick);

    void endTick(const TickEnd& end) override;
    void addTo(Checksum& sum) const override;
    bool isOpen(QPoint cell) const override;
    double progress(QPoint cell) const override;

private:
    struct Block {
        QPoint cell;
        int trodAt;
    };

    /// In ticks, for a block that is not at rest.
    std::optional<int> ageOf(QPoint cell) const;

    std::vector<Block> m_blocks;
    int m_tick = 0;
};

class Teleporters final : public TileState {
public:
    void prepare(const PieceLayout& layout) override { m_layout = &layout; }
    /// Nothing for a teleporter that the player has arrived in and not yet left.
    std::optional<QPoint> destinationOf(int player, QPoint cell) const;
    void noteArrival(int player, const Box& box) { m_arrivals.at(player) = box.cells(); }

    void endTick(const TickEnd& end) override;
    void addTo(Checksum& sum) const override;

private:
    const PieceLayout* m_layout = nullptr;
    /// The cells that each player has been in ever since arriving.
    std::array<QRect, mostAdventurers> m_arrivals;
};

/// The team's keys, and the locks that they have opened.
class Locks final : public TileState {
public:
    void prepare(const PieceLayout& layout) override { m_layout = &layout; }
    void takeKey(Symbol key);
    bool hasKey(Symbol key) const;
    int keyCount() const { return std::popcount(m_keys); }
    int openedCount() const { return static_cast<int>(m_openings.size()); }
    /// Opens the lock and those that are joined to it. False without its key, or if it is open.
    bool unlock(Symbol lock, QPoint cell, int tick);

    void endTick(const TickEnd& end) override { m_tick = end.tick; }
    void addTo(Checksum& sum) const override;
    quint32 switches() const override { return m_keys; }
    bool isOpen(QPoint cell) const override { return openedAt(cell).has_value(); }
    double progress(QPoint cell) const override;

private:
    struct Opening {
        int group;
        int tick;
    };

    std::optional<int> openedAt(QPoint cell) const;

    const PieceLayout* m_layout = nullptr;
    quint32 m_keys = 0;
    /// By group.
    std::vector<Opening> m_openings;
    Checksum m_openingsMark;
    int m_tick = 0;
};

/// Every lever swaps the same two kinds of block. It is open where the `[` blocks are.
class Levers final : public TileState {
public:
    /// True if the player has just walked into it, which switches it.
    bool touch(int player);

    void endTick(const TickEnd& end) override;
    void addTo(Checksum& sum) const override;
    quint32 switches() const override { return m_isSwitched ? 1 : 0; }
    bool isOpen(QPoint /*cell*/) const override { return m_isSwitched; }
    double progress(QPoint /*cell*/) const override { return m_swing; }

private:
    bool m_isSwitched = false;
    // A bit for each player.
    int m_touching = 0;
    int m_touchingBefore = 0;
    double m_swing = 0;
};

/// Which signs are being read. That is only for show.
class Signs final : public TileState {
public:
    void prepare(const PieceLayout& layout) override { m_layout = &layout; }
    QList<Caption> captions() const;

    void endTick(const TickEnd& end) override;
    double progress(QPoint cell) const override;

private:
    std::optional<QPoint> signNear(const Adventurer& reader) const;

    const PieceLayout* m_layout = nullptr;
    std::array<std::optional<QPoint>, mostAdventurers> m_read;
};

} // namespace tilecade::adventure
