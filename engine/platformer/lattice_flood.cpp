#include "platformer/lattice_flood.h"

#include "platformer/level_parser.h"
#include "platformer/symbols.h"

#include <cmath>

namespace tilecade {
namespace {

/// The words of a row after one more sideways move, less those at the ends that stay empty.
LatticeRange wordsAfterStep(const BitRows::Word* row, LatticeRange words)
{
    while (words.first <= words.last && row[words.first] == 0)
        ++words.first;
    while (words.first <= words.last && row[words.last] == 0)
        --words.last;
    if (words.first > words.last)
        return words;
    return {words.first - static_cast<int>(row[words.first] & 1),
            words.last + static_cast<int>(row[words.last] >> (BitRows::wordBits - 1))};
}

} // namespace

std::vector<Floor> floorsOf(const SymbolGrid& rows)
{
    const auto isFree = [&](QPoint cell) { return !LevelParser::obstacleFromSymbol(rows.at(cell)); };
    std::vector<Floor> floors;
    rows.forEachSymbol([&](QPoint ground, Symbol symbol) {
        const int x = ground.x();
        const int row = ground.y() - 1;
        if (symbol != platformer::wall || row < 1 || !isFree({x, row}) || !isFree({x, row - 1}))
            return;
        if (!floors.empty() && floors.back().row == row && floors.back().last == x - 1)
            floors.back().last = x;
        else
            floors.push_back({row, x, x});
    });
    return floors;
}

LatticeFlood::LatticeFlood(const Lattice& lattice)
    : m_lattice(&lattice), m_visited(lattice.bands(), lattice.words()), m_flying(lattice.words()),
      m_moved(lattice.words())
{
    for (const LaunchKind kind : {Drop, Jump}) {
        m_launches[kind] = {kind == Jump ? Lattice::jumpSpeed : 0,
                            BitRows(lattice.heights(), lattice.words()),
                            BitRows(lattice.heights(), lattice.words()), std::vector<Wait>(lattice.heights()),
                            BitRows(lattice.bands(), lattice.words())};
    }
}

size_t LatticeFlood::bytesFor(QSize size)
{
    constexpr size_t rowsPerCell = 4 * Lattice::cellHeight + 8 * Lattice::bandsPerCell;
    return rowsPerCell * (size.height() + 1) * (Lattice::wordsInRow(size) + 1) * sizeof(Word);
}

void LatticeFlood::clear()
{
    for (Launches& launches : m_launches) {
        launches.known.clear();
        launches.unflown.clear();
        launches.knownInBand.clear();
        std::ranges::fill(launches.waits, Wait::None);
    }
    m_visited.clear();
    m_queue.clear();
    m_flightsSinceCheck = 0;
}

void LatticeFlood::addStart()
{
    const auto [x, y] = std::pair(m_lattice->start().x(), m_lattice->start().y());
    const int word = x / BitRows::wordBits;
    if (const Word bit = LatticeRange{x, x}.bitsIn(word) & m_lattice->free()[m_lattice->bandOf(y)][word])
        addAfterStop(y, word, bit, false);
}

void LatticeFlood::addFloor(const Floor& floor)
{
    const LatticeRange across = m_lattice->overColumns(floor.first, floor.last);
    const LatticeRange down = Lattice::standingIn(floor.row);
    const Word* ground = m_lattice->wall()[m_lattice->bandOf(down.last + 1)];
    for (int y = down.first; y <= down.last; ++y) {
        const Word* safe = m_lattice->safe()[m_lattice->bandOf(y)];
        for (int word = across.firstWord(); word <= across.lastWord(); ++word) {
            if (const Word bits = across.bitsIn(word) & safe[word] & ground[word])
                addAfterStop(y, word, bits, true);
        }
    }
}

inline void LatticeFlood::add(LaunchKind kind, int y, int word, Word bits)
{
    Launches& launches = m_launches[kind];
    bits &= ~launches.known[y][word];
    if (bits == 0)
        return;
    launches.known[y][word] |= bits;
    launches.unflown[y][word] |= bits;
    Word& inBand = launches.knownInBand[m_lattice->bandOf(y)][word];
    Wait& wait = launches.waits[y];
    if (wait != Wait::InQueue) {
        wait = (bits & ~inBand) != 0 ? Wait::InQueue : Wait::ForSweep;
        if (wait == Wait::InQueue)
            m_queue.emplace_back(kind, y);
    }
    inBand |= bits;
}

/// Ends a tick whose vertical move was stopped, and makes the next one's sideways move. A bump in that move
/// would only set the same speed again.
inline void LatticeFlood::addAfterStop(int y, int word, Word bits, bool mayJump)
{
    constexpr int top = BitRows::wordBits - 1;
    const int band = m_lattice->bandOf(y);
    m_visited[band][word] |= bits;
    const auto launch = [&](int at, Word moved) {
        moved &= m_lattice->free()[band][at];
        add(Drop, y, at, moved);
        if (mayJump)
            add(Jump, y, at, moved);
    };
    launch(word, bits | bits << 1 | bits >> 1);
    if ((bits & 1) != 0)
        launch(word - 1, bits << top);
    if (bits >> top != 0)
        launch(word + 1, bits >> top);
}

// Player::move(), tick after tick.
void LatticeFlood::fly(int y, int speed, LatticeRange words)
{
    Word* flying = m_flying.data();
    Word* moved = m_moved.data();
    for (int band = m_lattice->bandOf(y); words.first <= words.last;) {
        ++speed;
        const bool mayJump = speed > 0;
        const int nextY = y + speed;
        const int nextBand = m_lattice->bandOf(nextY);
        const Word* safeHere = m_lattice->safe()[band];
        const Word* wall = m_lattice->wall()[nextBand];
        const Word* safe = m_lattice->safe()[nextBand];
        const Word* besideWall = m_lattice->besideWall()[nextBand];
        Word* visited = m_visited[nextBand];
        for (int word = words.first; word <= words.last; ++word) {
            const Word bits = std::exchange(flying[word], 0);
            moved[word] = bits & safe[word];
            visited[word] |= moved[word];
            if (const Word bumped = moved[word] & besideWall[word]) {
                add(Drop, nextY, word, bumped);
                if (mayJump)
                    add(Jump, nextY, word, bumped);
            }
            if (const Word stopped = bits & wall[word] & safeHere[word])
                addAfterStop(y, word, stopped, mayJump);
        }
        y = nextY;
        band = nextBand;
        words = wordsAfterStep(moved, words);
        const Word* free = m_lattice->free()[band];
        // The first and last word of a row are never free.
        words = {std::max(words.first, 1), std::min(words.last, m_lattice->words() - 2)};
        for (int word = words.first; word <= words.last; ++word)
            flying[word] = widened(moved, word) & free[word];
        for (int word = words.first; word <= words.last; ++word)
            moved[word] = 0;
        if (speed == 0) { // The top of a jump is the same as a drop from there.
            for (int word = words.first; word <= words.last; ++word)
                add(Drop, y, word, std::exchange(flying[word], 0));
            return;
        }
    }
}

void LatticeFlood::flyLaunches(LaunchKind kind, int y)
{
    Launches& launches = m_launches[kind];
    launches.waits[y] = Wait::None;
    Word* unflown = launches.unflown[y];
    for (int word = 1; word < m_lattice->words(); ++word) {
        const int first = word;
        for (; unflown[word] != 0; ++word)
            m_flying[word] = std::exchange(unflown[word], 0);
        if (word > first)
            fly(y, launches.speed, {first, word - 1});
    }
}

bool LatticeFlood::shouldEnd(StopCheck& stop, const Goal& goal)
{
    constexpr int flightsPerCheck = 32;
    if (++m_flightsSinceCheck < flightsPerCheck)
        return false;
    m_flightsSinceCheck = 0;
    return stop.shouldStop() || (goal && goal());
}

bool LatticeFlood::flyQueue(StopCheck& stop, const Goal& goal)
{
    while (!m_queue.empty()) {
        const auto [kind, y] = m_queue.front();
        m_queue.pop_front();
        flyLaunches(kind, y);
        if (shouldEnd(stop, goal))
            return false;
    }
    return true;
}

bool LatticeFlood::spread(StopCheck& stop, const Goal& goal)
{
    if (!flyQueue(stop, goal))
        return false;
    for (bool hasFlown = true; std::exchange(hasFlown, false);) {
        // From the top, since a drop leads only to launches below it.
        for (const LaunchKind kind : {Jump, Drop}) {
            for (int y = 0; y < m_lattice->heights(); ++y) {
                while (m_launches[kind].waits[y] == Wait::ForSweep) {
                    hasFlown = true;
                    flyLaunches(kind, y);
                    if (shouldEnd(stop, goal) || !flyQueue(stop, goal))
                        return false;
                }
            }
        }
    }
    return true;
}

/// Follows the launches at one height, and flies on from where they pass a coin.
void LatticeFlood::addFlightThroughCoin(QPoint coin, const Launches& launches, int y)
{
    const LatticeRange down = Lattice::overCoinRow(coin.y());
    const LatticeRange touching = m_lattice->overCoinColumn(coin.x());
    // A state is taken one sideways move after the touch.
    const LatticeRange across{touching.first - 1, touching.last + 1};
    const int ticks =
        launches.speed < 0 ? -launches.speed : static_cast<int>(std::sqrt(2 * (down.last - y))) + 1;
    const LatticeRange words{std::max(1, (across.first - ticks) / BitRows::wordBits),
                             std::min(m_lattice->words() - 2, (across.last + ticks) / BitRows::wordBits)};

    enum Row { All, Followed, Moved, Rows };
    BitRows rows(Rows, m_lattice->words());
    std::copy(launches.known[y] + words.first, launches.known[y] + words.last + 1, rows[All] + words.first);
    const auto step = [&](Row row, int band) {
        Word any = 0;
        for (int word = words.first; word <= words.last; ++word)
            any |= rows[Moved][word] = rows[row][word] & m_lattice->safe()[band][word];
        for (int word = words.first; word <= words.last; ++word)
            rows[row][word] = widened(rows[Moved], word) & m_lattice->free()[band][word];
        return any != 0;
    };
    bool isFollowing = false;
    for (int speed = launches.speed; speed < launches.speed + ticks;) {
        if (down.first <= y && y <= down.last) {
            for (int word = across.firstWord(); word <= across.lastWord(); ++word) {
                m_flying[word] = rows[All][word] & across.bitsIn(word) & ~rows[Followed][word];
                rows[Followed][word] |= m_flying[word];
            }
            fly(y, speed, {across.firstWord(), across.lastWord()});
            isFollowing = true;
        }
        y += ++speed;
        if (!step(All, m_lattice->bandOf(y)))
            return;
        isFollowing = isFollowing && step(Followed, m_lattice->bandOf(y));
    }
}

bool LatticeFlood::spreadFromCoin(QPoint coin, const LatticeFlood& whole, StopCheck& stop, const Goal& goal)
{
    constexpr int jumpHeight = Lattice::jumpSpeed * (Lattice::jumpSpeed + 1) / 2;
    const LatticeRange down = Lattice::overCoinRow(coin.y());
    const int lowest = m_lattice->heights() - 1;
    for (int y = std::min(down.last, lowest); y >= 0; --y) {
        addFlightThroughCoin(coin, whole.m_launches[Drop], y);
        if (shouldEnd(stop, goal) || !flyQueue(stop, goal))
            return false;
    }
    for (int y = std::max(down.first, 0); y <= std::min(down.last + jumpHeight, lowest); ++y)
        addFlightThroughCoin(coin, whole.m_launches[Jump], y);
    return spread(stop, goal);
}

bool LatticeFlood::touchesCoin(QPoint coin) const
{
    const LatticeRange across = m_lattice->overCoinColumn(coin.x());
    const LatticeRange down = Lattice::overCoinRow(coin.y());
    for (int band = m_lattice->bandOf(down.first); band <= m_lattice->bandOf(down.last); ++band) {
        if (across.meets(m_visited[band]))
            return true;
    }
    return false;
}

bool LatticeFlood::standsOn(const Floor& floor) const
{
    const LatticeRange across = m_lattice->overColumns(floor.first, floor.last);
    const int y = Lattice::standingIn(floor.row).last;
    const Word* ground = m_lattice->wall()[m_lattice->bandOf(y + 1)];
    // A player who is stopped one unit short may also, by the tie, go on to this height.
    const Word* visited = m_visited[m_lattice->bandOf(y)];
    const Word* resting = m_launches[Drop].known[y];
    for (int word = across.firstWord(); word <= across.lastWord(); ++word) {
        if ((across.bitsIn(word) & ground[word] & visited[word] & resting[word]) != 0)
            return true;
    }
    return false;
}

CellMap<bool> LatticeFlood::touchedCells() const
{
    CellMap<bool> touched(m_lattice->size());
    std::vector<Word> inRow(m_lattice->words());
    for (int row = 0; row < touched.size().height(); ++row) {
        const LatticeRange down = Lattice::overRow(row);
        std::ranges::fill(inRow, 0);
        for (int band = m_lattice->bandOf(down.first); band <= m_lattice->bandOf(down.last); ++band) {
            for (int word = 0; word < m_lattice->words(); ++word)
                inRow[word] |= m_visited[band][word];
        }
        for (int column = 0; column < touched.size().width(); ++column)
            touched[{column, row}] = m_lattice->overColumns(column, column).meets(inRow.data());
    }
    return touched;
}

} // namespace tilecade
