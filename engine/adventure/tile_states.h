#pragma once

#include "core/checksum.h"
#include "core/symbol_grid.h"

#include <optional>
#include <tuple>
#include <vector>

namespace tilecade::adventure {

/// What all the tiles of one kind remember during a game.
class TileState {
public:
    virtual ~TileState() = default;

    /// Before any player touches a tile.
    virtual void beginTick(int /*tick*/, SymbolGrid& /*rows*/) {}
    /// After every touch and press.
    virtual void endTick(int /*coinsLeft*/) {}
    /// A new state must add nothing in a level without its tiles, or released checksums would change.
    virtual void addTo(Checksum& /*sum*/) const {}

    /// For Solidity::UnlessOpen.
    virtual bool isOpen(QPoint /*cell*/) const { return false; }
    /// For the tile's sprite, from 0 to 1.
    virtual double progress(QPoint /*cell*/) const { return 0; }
};

/// Every gate is open while any plate is pressed.
class Gates final : public TileState {
public:
    /// True if this press is the one that opens them.
    bool press();
    bool areOpen() const { return m_areOpen; }

    void endTick(int coinsLeft) override;
    void addTo(Checksum& sum) const override { sum << m_areOpen; }
    bool isOpen(QPoint /*cell*/) const override { return m_areOpen; }
    double progress(QPoint /*cell*/) const override { return m_slide; }

private:
    bool m_isPressedThisTick = false;
    bool m_areOpen = false;
    double m_slide = 0;
};

class Checkpoints final : public TileState {
public:
    /// Where a player who dies comes back.
    std::optional<QPoint> active() const { return m_active; }
    void activate(QPoint cell);

    void endTick(int coinsLeft) override;
    void addTo(Checksum& sum) const override { sum << Vector(m_active.value_or(QPoint(-1, -1))); }
    double progress(QPoint cell) const override { return m_active == cell ? m_flagHeight : 0; }

private:
    std::optional<QPoint> m_active;
    double m_flagHeight = 0;
};

/// The doors swing open after the last coin. That is only for show: they work at once.
class Exits final : public TileState {
public:
    void endTick(int coinsLeft) override;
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

/// One of each TileState. A class that is listed here is ticked, copied with the game and in its checksum.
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

    void beginTick(int tick, SymbolGrid& rows)
    {
        std::apply([&](auto&... state) { (state.beginTick(tick, rows), ...); }, m_all);
    }
    void endTick(int coinsLeft)
    {
        std::apply([&](auto&... state) { (state.endTick(coinsLeft), ...); }, m_all);
    }
    void addTo(Checksum& sum) const
    {
        std::apply([&](const auto&... state) { (state.addTo(sum), ...); }, m_all);
    }

private:
    /// The order reaches the checksum, so new ones go at the end.
    std::tuple<Gates, Checkpoints, Exits, Respawns> m_all;
};

/// As every level begins.
inline const TileStates initialTileStates{};

} // namespace tilecade::adventure
