#pragma once

#include "contract/game.h"
#include "schema/level_schema.h"
#include "snake/snake_board.h"

namespace tilecade {

/// Snake. The level must have no errors; one without rows is generated from the seed.
class SnakeGame final : public Game {
public:
    struct Apple {
        QPoint cell;
        Symbol kind;
    };

    SnakeGame(const LevelSchema& level, quint64 seed);

    /// Head first.
    const std::deque<snake::Segment>& body() const { return m_body; }
    const std::vector<Apple>& apples() const { return m_apples; }
    Facing heading() const { return m_heading; }
    int ticksPerStep() const { return m_ticksPerStep; }
    QPoint cellAfter(QPoint cell, Facing facing) const
    {
        return snake::cellAfter(cell, facing, m_walls.size(), m_hasBorders);
    }
    /// A border, a wall or the body, as things stand.
    bool isBlocked(QPoint cell) const
    {
        return !m_walls.contains(cell) || m_walls.at(cell) == snake::wall || m_segmentsAt[cell] > 0;
    }
    /// The board in a level's symbols.
    SymbolGrid snapshot() const;

    Status status() const override { return m_ending.status(); }
    bool isFinished() const override { return m_ending.isFinished(); }
    std::unique_ptr<Game> clone() const override { return std::make_unique<SnakeGame>(*this); }
    quint64 checksum() const override;
    const SymbolGrid& board() const override { return m_walls; }
    void collectSprites(const QRectF& area, std::vector<Sprite>& sprites) const override;
    Sprite avatar(int /*player*/) const override { return spriteOf(0); }
    QList<Counter> counters() const override;
    int score() const override { return m_score; }
    QList<Tally> tallies() const override;

private:
    void advance(const Inputs& inputs) override;
    QJsonObject details() const override;

    void queueTurns(Buttons pressed);
    void crawl();
    void applyApple(Symbol kind);
    void pushHead(snake::Segment segment);
    void popTail();
    void refillApples();
    std::optional<QPoint> randomFreeCell();
    void end(Status status);
    Sprite spriteOf(size_t index) const;

    Random m_random;
    int m_ticksPerStep;
    bool m_hasBorders;
    bool m_hasSpecialApples;
    int m_goal;
    size_t m_applesWanted = 0;

    SymbolGrid m_walls;
    std::deque<snake::Segment> m_body;
    /// More than one where a rainbow snake crosses itself.
    CellMap<int> m_segmentsAt;
    /// The cells that are neither wall nor snake.
    int m_openCells = 0;
    std::vector<Apple> m_apples;
    Facing m_heading = Facing::Right;
    std::deque<Facing> m_turns;
    Buttons m_held;
    int m_growth = 0;
    int m_rainbowTicks = 0;
    int m_score = 0;
    std::array<int, snake::appleSymbols.size()> m_eaten{};
    Ending m_ending;

    // For the glide from cell to cell.
    int m_ticksSinceMove = ticksPerSecond;
    bool m_hasTailMoved = false;
};

} // namespace tilecade
