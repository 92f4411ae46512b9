#include "support/half_finished.h"

#include "contract/level_check.h"
#include "contract/registry.h"
#include "support/levels.h"

#include <algorithm>

namespace tilecade::test {
namespace {

constexpr Symbol wallSymbol = U'x';
constexpr Symbol lavaSymbol = U'!';

class CarelessAuthor {
public:
    CarelessAuthor(LevelSchema& level, Random& random)
        : m_rows(&level.rows), m_random(&random), m_hasPieces(level.hasNewerFormat())
    {}

    void editOnce()
    {
        constexpr std::array edits{&CarelessAuthor::pourLake,     &CarelessAuthor::rubOutPlatform,
                                   &CarelessAuthor::addLowRoof,   &CarelessAuthor::addPillar,
                                   &CarelessAuthor::addCoinInAir, &CarelessAuthor::addFireballs};
        QList<QPoint> floors = m_rows->findAll(wallSymbol);
        floors.removeIf(
            [this](QPoint cell) { return !isEmpty(cell - QPoint(0, 1)) || !isEmpty(cell - QPoint(0, 2)); });
        if (floors.isEmpty())
            return;
        constexpr std::array pieceEdits{&CarelessAuthor::rubOutPieces,   &CarelessAuthor::laySpikes,
                                        &CarelessAuthor::relayFloor,     &CarelessAuthor::addPiece,
                                        &CarelessAuthor::addMovingFloor, &CarelessAuthor::addDoor};
        const auto edit = m_hasPieces && m_random->below(2) == 0
                              ? pieceEdits.at(m_random->below(pieceEdits.size()))
                              : edits.at(m_random->below(edits.size()));
        (this->*edit)(floors[m_random->below(static_cast<int>(floors.size()))]);
    }

private:
    bool isEmpty(QPoint cell) const { return m_rows->contains(cell) && m_rows->at(cell) == emptySymbol; }

    void replace(const QRect& area, Symbol before, Symbol after)
    {
        const QRect inside = area & m_rows->bounds();
        for (int y = inside.top(); y <= inside.bottom(); ++y) {
            for (int x = inside.left(); x <= inside.right(); ++x) {
                if (m_rows->at({x, y}) == before)
                    m_rows->set({x, y}, after);
            }
        }
    }

    QRect strip(QPoint middle, int narrowest, int widest)
    {
        const int width = m_random->between(narrowest, widest);
        return {middle.x() - width / 2, middle.y(), width, 1};
    }

    void pourLake(QPoint floor) { replace(strip(floor, 4, 14), wallSymbol, lavaSymbol); }

    void rubOutPlatform(QPoint floor)
    {
        const QRect top = strip(floor, 4, 14);
        replace(top + QMargins(0, 0, 0, m_random->between(0, 5)), wallSymbol, emptySymbol);
    }

    void addLowRoof(QPoint floor)
    {
        const QPoint roof = floor - QPoint(0, m_random->between(3, 5));
        replace(strip(roof, 5, 16), emptySymbol, wallSymbol);
    }

    void addPillar(QPoint floor)
    {
        const int height = m_random->between(3, 12);
        replace({floor.x(), floor.y() - height, m_random->between(1, 2), height}, emptySymbol, wallSymbol);
    }

    void addCoinInAir(QPoint floor)
    {
        replace({floor - QPoint(0, m_random->between(4, 11)), QSize(1, 1)}, emptySymbol, U'o');
    }

    void addFireballs(QPoint floor)
    {
        constexpr std::array kinds{U'=', U'|', U'v'};
        for (int count = m_random->between(2, 5); count > 0; --count) {
            const QPoint offset{m_random->between(-5, 5), -m_random->between(1, 4)};
            replace({floor + offset, QSize(1, 1)}, emptySymbol, kinds.at(m_random->below(kinds.size())));
        }
    }

    Symbol anyOf(std::u32string_view symbols)
    {
        return symbols[m_random->below(static_cast<int>(symbols.size()))];
    }

    void rubOutPieces(QPoint floor)
    {
        for (const Symbol piece : std::u32string_view(U"S%~Irby/pq"))
            replace(strip(floor, 4, 14) + QMargins(0, 6, 0, 2), piece, emptySymbol);
    }

    void laySpikes(QPoint floor) { replace(strip(floor - QPoint(0, 1), 2, 12), emptySymbol, U'^'); }
    void relayFloor(QPoint floor) { replace(strip(floor, 3, 12), wallSymbol, anyOf(U"%<>")); }
    void addPiece(QPoint floor) { m_rows->set(floor - QPoint(0, 1), anyOf(U"SNWF/")); }

    void addMovingFloor(QPoint floor)
    {
        replace(strip(floor - QPoint(0, m_random->between(1, 5)), 2, 4), emptySymbol, anyOf(U"~I"));
    }

    /// Whether or not the level has what opens it.
    void addDoor(QPoint floor)
    {
        const int height = m_random->between(3, 12);
        replace({floor.x(), floor.y() - height, 1, height}, emptySymbol, anyOf(U"RBY[P"));
    }

    SymbolGrid* m_rows;
    Random* m_random;
    bool m_hasPieces;
};

Pack withMirrored(const Pack& pack)
{
    Pack both = pack;
    for (LevelSchema level : pack) {
        const GameKind& kind = *findKind(level);
        QList<SymbolGrid::Row> rows = level.rows.section(level.rows.bounds()).rows();
        for (SymbolGrid::Row& row : rows) {
            std::ranges::reverse(row);
            for (Symbol& symbol : row) {
                if (const SymbolInfo* info = kind.symbolInfo(symbol); info && info->mirrored != emptySymbol)
                    symbol = info->mirrored;
            }
        }
        level.rows = SymbolGrid(rows);
        both.append(level);
    }
    return both;
}

} // namespace

LevelSchema halfFinishedLevel(const Pack& finished, quint64 seed)
{
    Random random(seed);
    while (true) {
        LevelSchema level = finished[random.below(static_cast<int>(finished.size()))];
        CarelessAuthor author(level, random);
        for (int edits = random.between(2, 4); edits > 0; --edits)
            author.editOnce();
        if (!firstError(checkLevel(level)))
            return level;
    }
}

Pack finishedPlatformerLevels()
{
    Pack levels;
    for (const QString& file : campaignFiles())
        levels += packAt(file);
    // So that a seed keeps its level when the campaign is put in another order.
    std::ranges::sort(levels, {}, &LevelSchema::name);
    return withMirrored(levels);
}

Pack finishedAdventureLevels()
{
    return withMirrored(adventureLevels());
}

} // namespace tilecade::test
