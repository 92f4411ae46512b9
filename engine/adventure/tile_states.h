#pragma once

#include "adventure/piece_states.h"
#include "adventure/symbols.h"

#include <tuple>

namespace tilecade::adventure {

/// Every gate of a kind is open while any plate of that kind is pressed.
class Gates : public TileState {
public:
    /// True if this press is the one that opens them.
    bool press();
    bool areOpen() const { return m_areOpen; }

    void endTick(const TickEnd& end) final;
    void addTo(Checksum& sum) const override { sum << m_areOpen; }
    quint32 switches() const final { return m_areOpen ? 1 : 0; }
    bool isOpen(QPoint /*cell*/) const final { return m_areOpen; }
    double progress(QPoint /*cell*/) const final { return m_slide; }

private:
    bool m_isPressedThisTick = false;
    bool m_areOpen = false;
    double m_slide = 0;
};

/// Those of format 2.
template <Symbol Gate>
class FurtherGates final : public Gates {
public:
    void addTo(Checksum& sum) const override
    {
        if (areOpen())
            sum << Gate;
    }
};

class Checkpoints final : public TileState {
public:
    /// Where a player who dies comes back.
    std::optional<QPoint> active() const { return m_active; }
    void activate(QPoint cell);

    void endTick(const TickEnd& end) override;
    void addTo(Checksum& sum) const override { sum << Vector(m_active.value_or(QPoint(-1, -1))); }
    double progress(QPoint cell) const override { return m_active == cell ? m_flagHeight : 0; }

private:
    std::optional<QPoint> m_active;
    double m_flagHeight = 0;
};

/// The doors swing open after the last coin. That is only for show: they work at once.
class Exits final : public TileState {
public:
    void endTick(const TickEnd& end) override;
    double progress(QPoint /*cell*/) const override { return m_swing; }

private:
    double m_swing = 0;
};

/// Pick-ups that come back to their cell, so that nobody is left stuck without them.
class Respawns final : public TileState {
public:
    /// `tick` must not be before that of an earlier call.
    void schedule(Symbol symbol, QPoint cell, int tick) { m_queue.push_back({symbol, cell, tick}); }

    void beginTick(int tick, SymbolGrid& rows) override;

private:
    struct Respawn {
        Symbol symbol;
        QPoint cell;
        int tick;
    };

    std::vector<Respawn> m_queue;
};

/// One of each TileState. A class that is listed here is ticked and copied with the game, and reaches its
/// checksum and the searches.
class TileStates {
public:
    template <typename State>
    State& get()
    {
        return std::get<State>(m_all);
    }
    template <typename State>
    const State& get() const
    {
        return std::get<State>(m_all);
    }

    void prepare(const PieceLayout& layout)
    {
        std::apply([&](auto&... state) { (state.prepare(layout), ...); }, m_all);
    }
    void beginTick(int tick, SymbolGrid& rows)
    {
        std::apply([&](auto&... state) { (state.beginTick(tick, rows), ...); }, m_all);
    }
    void endTick(const TickEnd& end)
    {
        std::apply([&](auto&... state) { (state.endTick(end), ...); }, m_all);
    }
    void addTo(Checksum& sum) const
    {
        std::apply([&](const auto&... state) { (state.addTo(sum), ...); }, m_all);
    }
    /// Those of all the states side by side. The lowest bit is the first gates'.
    quint64 switches() const
    {
        constexpr int bitsPerState = 4;
        static_assert(std::tuple_size_v<decltype(m_all)> * bitsPerState <= 64);
        quint64 all = 0;
        int shift = -bitsPerState;
        std::apply(
            [&](const auto&... state) {
                ((all |= quint64{state.switches()} << (shift += bitsPerState)), ...);
            },
            m_all);
        return all;
    }

private:
    /// The order reaches the checksum, so new ones go at the end.
    std::tuple<Gates, Checkpoints, Exits, Respawns, FurtherGates<roundGate>, FurtherGates<squareGate>,
               Springs, CrumblingBlocks, Teleporters, Locks, Levers, Signs>
        m_all;
};

/// As every level begins.
inline const TileStates initialTileStates{};

} // namespace tilecade::adventure
