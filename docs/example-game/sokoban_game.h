#pragma once

#include <contract/game.h>

namespace sokoban {

using tilecade::Facing;
using tilecade::Symbol;

constexpr Symbol wall = U'#';
constexpr Symbol keeper = U'@';
constexpr Symbol crate = U'$';
constexpr Symbol goal = U'.';
constexpr Symbol storedCrate = U'*';

/// A keeper pushes crates, one at a time, until each stands on a goal.
class Warehouse final : public tilecade::Game {
public:
    /// How long a step is shown for. The keeper is in the next cell at once.
    static constexpr int stepTicks = 8;

    /// The rows must have a keeper, and as many crates as goals.
    explicit Warehouse(const tilecade::SymbolGrid& rows);

    /// Where the keeper and the crates are, whenever and however they got there.
    quint64 arrangement() const;
    int cratesLeft() const { return m_cratesLeft; }

    tilecade::Status status() const override { return m_ending.status(); }
    bool isFinished() const override { return m_ending.isFinished(); }
    std::unique_ptr<Game> clone() const override { return std::make_unique<Warehouse>(*this); }
    quint64 checksum() const override;
    const tilecade::SymbolGrid& board() const override { return m_floor; }
    void collectSprites(const QRectF& area, std::vector<tilecade::Sprite>& sprites) const override;
    tilecade::Sprite avatar(int player) const override;
    QList<tilecade::Counter> counters() const override;

private:
    void advance(const tilecade::Inputs& inputs) override;
    QJsonObject details() const override;

    void walk(Facing way);
    void push(QPoint from, QPoint to);
    void toggleCrate(QPoint cell);
    bool hasCrate(QPoint cell) const { return m_crates.at(cell) == crate; }
    bool isWall(QPoint cell) const { return !m_floor.contains(cell) || m_floor.at(cell) == wall; }
    bool isCorner(QPoint cell) const;
    /// On its way into a cell during the current step.
    tilecade::Sprite sliding(Symbol symbol, QPoint cell) const;

    /// Copies of a grid share their rows, which keeps clone() cheap.
    tilecade::SymbolGrid m_floor;
    tilecade::SymbolGrid m_crates;
    quint64 m_cratesKey = 0;
    int m_cratesLeft = 0;

    QPoint m_keeper;
    Facing m_facing = Facing::Down;
    bool m_isPushing = false;
    int m_steps = 0;
    int m_stepTicksLeft = 0;

    tilecade::Buttons m_held;
    int m_ticksUntilRepeat = 0;
    tilecade::Ending m_ending;
};

} // namespace sokoban
