#pragma once

#include "contract/game.h"
#include "core/random.h"
#include "schema/level_schema.h"

#include <deque>

namespace tilecade {

namespace blocks {

constexpr Symbol filled = U'x';
constexpr Symbol falling = U'o';
/// A sprite only: where the falling figure would land.
constexpr Symbol landing = U'.';
constexpr int openingLength = 4;

/// The level's figures without their empty margins. A figure's variant is its index + 1; 0 is a cell filled
/// from the start.
QList<Tally> figuresOf(const LevelSchema& level);
/// Where a figure of this size enters a well.
QPoint entryOf(QSize figure, QSize well);

} // namespace blocks

/// Falling blocks, sideways. The level must have no errors.
class BlocksGame final : public Game {
public:
    BlocksGame(const LevelSchema& level, quint64 seed);

    bool isFilled(QPoint cell) const { return m_well[cell] != 0; }
    /// The well in a level's symbols, with the falling figure.
    SymbolGrid snapshot() const;
    /// The cells of each figure that landed in the last tick, before any line was cleared.
    QList<QList<QPoint>> lastPlacements() const;

    Status status() const override { return m_ending.status(); }
    bool isFinished() const override { return m_ending.isFinished(); }
    std::unique_ptr<Game> clone() const override { return std::make_unique<BlocksGame>(*this); }
    quint64 checksum() const override;
    const SymbolGrid& board() const override { return m_emptyBoard; }
    void collectSprites(const QRectF& area, std::vector<Sprite>& sprites) const override;
    Sprite avatar(int player) const override;
    QList<Counter> counters() const override { return {}; }
    int score() const override { return m_score; }
    QList<Tally> upcoming() const override;
    QList<Tally> tallies() const override { return m_figures; }

private:
    struct Piece {
        /// From the corner.
        QList<QPoint> cells;
        QSize size;
        QPoint corner;
        int variant = 0;
    };

    void advance(const Inputs& inputs) override;
    QJsonObject details() const override;

    bool fits(const Piece& piece, QPoint offset = {}) const;
    bool tryMove(QPoint offset);
    int distanceToLanding() const;
    void shift(Buttons held, Buttons pressed);
    void turn();
    void lock();
    void clearFullColumns();
    void bringNext();

    Random m_random;
    int m_stepMs;
    int m_goal;
    bool m_speedsUp;
    QList<Tally> m_figures;
    SymbolGrid m_emptyBoard;
    /// 0 for an empty cell, or else its variant + 1.
    CellMap<quint8> m_well;
    /// Empty where the order is left to chance.
    QList<int> m_sequence;
    std::deque<int> m_queue;
    Piece m_piece;
    QList<Piece> m_justLanded;
    /// Towards the next step, in sixtieths of a millisecond.
    int m_stepProgress = 0;
    int m_shiftHeldTicks = 0;
    Buttons m_held;
    int m_score = 0;
    Ending m_ending;
};

} // namespace tilecade
