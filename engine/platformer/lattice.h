#pragma once

#include "core/cell_map.h"
#include "platformer/cell_index.h"

#include <vector>

namespace tilecade {

/// Rows of bits, one bit for each x position of the lattice.
class BitRows {
public:
    using Word = quint64;
    static constexpr int wordBits = 64;

    BitRows() = default;
    BitRows(int rows, int words) : m_words(words), m_bits(static_cast<size_t>(rows) * words) {}

    Word* operator[](int row) { return m_bits.data() + static_cast<size_t>(row) * m_words; }
    const Word* operator[](int row) const { return m_bits.data() + static_cast<size_t>(row) * m_words; }

    bool has(int row, int bit) const { return ((*this)[row][bit / wordBits] >> (bit % wordBits) & 1) != 0; }
    void clear() { std::ranges::fill(m_bits, 0); }

private:
    int m_words = 0;
    std::vector<Word> m_bits;
};

/// Both ends belong to it.
struct LatticeRange {
    int first = 0;
    int last = -1;

    /// Its part of one word of a row.
    BitRows::Word bitsIn(int word) const
    {
        constexpr int top = BitRows::wordBits - 1;
        const int low = std::max(first - word * BitRows::wordBits, 0);
        const int high = std::min(last - word * BitRows::wordBits, top);
        return low > high ? 0 : (~BitRows::Word{0} << low) & (~BitRows::Word{0} >> (top - high));
    }
    int firstWord() const { return first / BitRows::wordBits; }
    int lastWord() const { return last / BitRows::wordBits; }
    bool meets(const BitRows::Word* row) const
    {
        for (int word = firstWord(); word <= lastWord(); ++word) {
            if ((row[word] & bitsIn(word)) != 0)
                return true;
        }
        return false;
    }
};

/// The positions that the platformer's player can have, and what it meets at each.
///
/// The left of its box moves in steps of 7/60 cell from the start; `x` numbers these steps. The top of its
/// box, `y`, is a whole number of 1/120 cells, and so is its vertical speed in a tick. The game's doubles
/// decide otherwise only in a *tie*, where an edge of the box lies exactly on a cell border. A tie counts
/// both ways, so a position may be both free and blocked.
///
/// The heights at which the box meets the same cells and coins form a *band*, and share their rows of bits.
class Lattice {
public:
    static constexpr int cellHeight = 120;
    static constexpr int boxHeight = 180;
    static constexpr int jumpSpeed = -34;
    static constexpr int bandsPerCell = 6;

    enum class Fireballs {
        Ignored,
        /// A position is deadly if some fireball overlaps it wherever that is on its track.
        Unavoidable,
    };

    /// The level must have a player.
    Lattice(const SymbolGrid& rows, Fireballs fireballs);

    /// Of a level of this size. At each end, one word stays empty.
    static int wordsInRow(QSize size);

    QSize size() const { return m_size; }
    int words() const { return m_words; }
    /// No `y` is as great.
    int heights() const { return m_size.height() * cellHeight; }
    int bands() const { return m_size.height() * bandsPerCell + 2; }
    QPoint start() const { return m_start; }
    bool hasDeadlyFire() const { return m_hasDeadlyFire; }

    /// The first band is all that lies above the level, and the last all below it.
    int bandOf(int y) const { return m_bandOf[std::clamp(y + 1, 0, heights() + 1)]; }
    /// Where a move may succeed.
    const BitRows& free() const { return m_free; }
    /// Where a move may be stopped by a wall, and not by lava.
    const BitRows& wall() const { return m_wall; }
    /// One step from wall().
    const BitRows& besideWall() const { return m_besideWall; }
    /// Where a tick may end with the player alive.
    const BitRows& safe() const { return m_safe; }

    /// The `x` at which the box may overlap some columns.
    LatticeRange overColumns(int first, int last) const;
    /// The `y` at which the box may overlap a row.
    static LatticeRange overRow(int row) { return {row * cellHeight - boxHeight, (row + 1) * cellHeight}; }
    /// The `x` and the `y` at which the box may touch a coin as it bobs.
    LatticeRange overCoinColumn(int column) const;
    static LatticeRange overCoinRow(int row);
    /// The `y` of a player at rest with its feet in a row. A tie may stop it one unit short of the floor.
    static LatticeRange standingIn(int row);

private:
    /// The `x` at which the left of the box is in a range of 1/60 cells.
    LatticeRange withLeftIn(int first, int last) const;
    void markObstacles(const SymbolGrid& rows);
    void markRowObstacles(const SymbolGrid& rows, bool countsTies, BitRows& solid, BitRows& wall) const;
    void markUnavoidableFire(const SymbolGrid& rows);

    QSize m_size;
    int m_words;
    /// The left of the box at x = 0.
    int m_origin = 0;
    QPoint m_start;
    std::vector<int> m_bandOf;
    BitRows m_free;
    BitRows m_wall;
    BitRows m_besideWall;
    BitRows m_safe;
    bool m_hasDeadlyFire = false;
};

/// One word of a row, with each bit also moved one step to either side.
inline BitRows::Word widened(const BitRows::Word* row, int word)
{
    constexpr int top = BitRows::wordBits - 1;
    return row[word] | row[word] << 1 | row[word] >> 1 | row[word - 1] >> top | row[word + 1] << top;
}

} // namespace tilecade
