#include "platformer/lattice.h"

#include "platformer/actor_field.h"
#include "platformer/coin.h"
#include "platformer/player.h"

namespace tilecade {
namespace {

namespace lattice_units {

// Across, in 1/60 cell.
constexpr int cellWidth = 60;
constexpr int boxWidth = 48;
constexpr int runStep = 7;
constexpr int coinLeft = 12;
constexpr int coinRight = 48;
// Down, in 1/120 cell: the first and last whole unit that a bobbing coin reaches into.
constexpr int coinTop = 3;
constexpr int coinBottom = 92;

/// Within a cell: the top's tie, the bottom's tie, and where the box meets and leaves a coin.
constexpr std::array<int, Lattice::bandsPerCell> bandStarts{0, 1, 60, 61, coinTop + 61, coinBottom + 1};

static_assert(Player::runSpeed * cellWidth == runStep * ticksPerSecond);
static_assert(Player::boxSize.x * cellWidth == boxWidth);
static_assert(Player::boxSize.y * Lattice::cellHeight == Lattice::boxHeight);
static_assert(Player::gravity * Lattice::cellHeight == ticksPerSecond * ticksPerSecond);
static_assert(Player::jumpSpeed * Lattice::cellHeight == -Lattice::jumpSpeed * ticksPerSecond);
static_assert(Coin::offsetInCell.x * cellWidth == coinLeft);
static_assert(Coin::boxSize.x * cellWidth == coinRight - coinLeft);

/// The rows that the box overlaps, and with `countsTies` one that it only borders.
LatticeRange rowsUnderBox(int y, bool countsTies)
{
    const int tie = countsTies ? 1 : 0;
    return {y < tie ? -1 : (y - tie) / Lattice::cellHeight,
            (y + Lattice::boxHeight - 1 + tie) / Lattice::cellHeight};
}

} // namespace lattice_units
} // namespace

int Lattice::wordsInRow(QSize size)
{
    using namespace lattice_units;
    return (size.width() * cellWidth / runStep + 2) / BitRows::wordBits + 3;
}

Lattice::Lattice(const SymbolGrid& rows, Fireballs fireballs)
    : m_size(rows.size()), m_words(wordsInRow(m_size)), m_free(bands(), m_words), m_wall(bands(), m_words),
      m_besideWall(bands(), m_words)
{
    using namespace lattice_units;
    const QPoint cell = rows.find(platformer::player).value_or(QPoint());
    // The first word that is used begins one step outside the level.
    m_origin = cell.x() * cellWidth % runStep - (BitRows::wordBits + 1) * runStep;
    m_start = {(cell.x() * cellWidth - m_origin) / runStep, standingIn(cell.y()).last};

    m_bandOf.reserve(heights() + 2);
    m_bandOf.push_back(0);
    for (int y = 0, band = 0; y <= heights(); ++y) {
        if (y % cellHeight == bandStarts.at(band % bandsPerCell))
            ++band;
        m_bandOf.push_back(band);
    }
    markObstacles(rows);
    m_safe = m_free;
    if (fireballs == Fireballs::Unavoidable)
        markUnavoidableFire(rows);
}

LatticeRange Lattice::withLeftIn(int first, int last) const
{
    using namespace lattice_units;
    return {(first - m_origin + runStep - 1) / runStep, (last - m_origin) / runStep};
}

LatticeRange Lattice::overColumns(int first, int last) const
{
    using namespace lattice_units;
    return withLeftIn(first * cellWidth - boxWidth, (last + 1) * cellWidth);
}

LatticeRange Lattice::overCoinColumn(int column) const
{
    using namespace lattice_units;
    return withLeftIn(column * cellWidth + coinLeft - boxWidth, column * cellWidth + coinRight);
}

LatticeRange Lattice::overCoinRow(int row)
{
    using namespace lattice_units;
    return {row * cellHeight + coinTop + 1 - boxHeight, row * cellHeight + coinBottom};
}

LatticeRange Lattice::standingIn(int row)
{
    const int onFloor = (row + 1) * cellHeight - boxHeight;
    return {onFloor - 1, onFloor};
}

/// For each row of cells: where the box meets an obstacle in it, and where the leftmost of them is a wall.
/// One more row tells where the box leaves the level at a side.
void Lattice::markRowObstacles(const SymbolGrid& rows, bool countsTies, BitRows& solid, BitRows& wall) const
{
    using namespace lattice_units;
    const int tie = countsTies ? 1 : 0;
    const auto over = [&](int column) {
        return withLeftIn(column * cellWidth - boxWidth + 1 - tie, (column + 1) * cellWidth - 1 + tie);
    };
    rows.forEachSymbol([&](QPoint cell, Symbol symbol) {
        if (symbol != platformer::wall && symbol != platformer::lava)
            return;
        const LatticeRange range = over(cell.x());
        for (int word = range.firstWord(); word <= range.lastWord(); ++word) {
            if (symbol == platformer::wall)
                wall[cell.y()][word] |= range.bitsIn(word) & ~solid[cell.y()][word];
            solid[cell.y()][word] |= range.bitsIn(word);
        }
    });
    const LatticeRange inside = withLeftIn(tie, m_size.width() * cellWidth - boxWidth - tie);
    for (int word = 0; word < m_words; ++word)
        wall[m_size.height()][word] = ~inside.bitsIn(word);
}

// Level::obstacleAt(), for a word of positions at once and each way that the ties can go.
void Lattice::markObstacles(const SymbolGrid& rows)
{
    using namespace lattice_units;
    std::fill_n(m_wall[0], m_words, ~BitRows::Word{0});
    for (const bool countsSideTies : {false, true}) {
        BitRows solid(m_size.height(), m_words);
        BitRows wall(m_size.height() + 1, m_words);
        markRowObstacles(rows, countsSideTies, solid, wall);
        const auto markBand = [&](int band, LatticeRange under) {
            const bool isInside = under.first >= 0 && under.last < m_size.height();
            for (int word = 0; word < m_words; ++word) {
                BitRows::Word blocked = under.first < 0 ? ~BitRows::Word{0} : wall[m_size.height()][word];
                m_wall[band][word] |= blocked;
                for (int row = under.first; isInside && row <= under.last; ++row) {
                    m_wall[band][word] |= wall[row][word] & ~blocked;
                    blocked |= solid[row][word];
                }
                if (isInside)
                    m_free[band][word] |= ~blocked;
            }
        };
        for (int band = 1; band < bands(); ++band) {
            const int y = (band - 1) / bandsPerCell * cellHeight + bandStarts.at((band - 1) % bandsPerCell);
            for (const bool countsTies : {false, true})
                markBand(band, rowsUnderBox(y, countsTies));
        }
    }
    for (int band = 0; band < bands(); ++band) {
        for (int word = 1; word + 1 < m_words; ++word)
            m_besideWall[band][word] = widened(m_wall[band], word);
    }
}

void Lattice::markUnavoidableFire(const SymbolGrid& rows)
{
    using namespace lattice_units;
    const CellIndex coins(rows, platformer::coin);
    const FireballLanes lanes(rows);
    for (const FireballTrack& track : lanes.tracks()) {
        const QPoint first = track.cellAt(track.symbol == platformer::fireRain ? track.start : track.low);
        const QPoint last = track.cellAt(track.high - 1);
        const LatticeRange across =
            withLeftIn(last.x() * cellWidth - boxWidth + 1, (first.x() + 1) * cellWidth - 1);
        const LatticeRange down{last.y() * cellHeight - boxHeight + 1, (first.y() + 1) * cellHeight - 1};
        if (across.first > across.last || down.first > down.last)
            continue;
        for (int band = bandOf(down.first); band <= bandOf(down.last); ++band) {
            for (int word = across.firstWord(); word <= across.lastWord(); ++word) {
                BitRows::Word deadly = across.bitsIn(word) & m_safe[band][word];
                // The player meets one actor a tick, so a coin that is read first shields it.
                coins.forEachIn(QRect(first, last).adjusted(-1, -2, 1, 2), [&](int coin) {
                    const LatticeRange heights = overCoinRow(coins[coin].y());
                    if (isReadBefore(coins[coin], track.cellAt(track.start)) &&
                        bandOf(heights.first) <= band && band <= bandOf(heights.last))
                        deadly &= ~overCoinColumn(coins[coin].x()).bitsIn(word);
                });
                m_safe[band][word] &= ~deadly;
                m_hasDeadlyFire = m_hasDeadlyFire || deadly != 0;
            }
        }
    }
}

} // namespace tilecade
