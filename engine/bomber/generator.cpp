#include "bomber/generator.h"

#include "bomber/bomber_options.h"
#include "bomber/symbols.h"
#include "core/cell_map.h"
#include "core/input.h"

#include <QCoreApplication>

#include <algorithm>

namespace tilecade::bomber {

namespace {

constexpr int earthPercent = 50;

/// As seen from the top left corner: a start with room to bomb its own cell and hide, however strong the
/// bomb, and the earth that keeps dragons out of it.
constexpr std::array<QPoint, 5> pocket{{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {0, 1}}};
constexpr std::array<QPoint, 4> pocketSeal{{{3, 0}, {2, 2}, {1, 2}, {0, 2}}};

class Generator {
    Q_DECLARE_TR_FUNCTIONS(Generator)

public:
    explicit Generator(const Recipe& recipe)
        : m_recipe(recipe), m_rows(QSize(recipe.size, recipe.size)), m_uses(m_rows.size())
    {}

    Result<SymbolGrid> run(Random& random)
    {
        const int starts = m_recipe.isBattle ? maxPlayers : m_recipe.players + m_recipe.bots;
        if (starts > maxPlayers)
            return Failure{tr("The four corners cannot hold so many players and bots")};
        for (int corner = 0; corner < starts; ++corner)
            reserveCorner(corner);

        std::vector<QPoint> cells = layWalls();
        if (const std::optional<QString> misfit = checkFit(cells))
            return Failure{*misfit};
        random.shuffle(cells);

        if (!m_recipe.isBattle)
            place(cells, door, 1, [this](QPoint cell) { return isInLowerHalf(cell); });
        place(cells, dragon, m_recipe.dragons, [this](QPoint cell) { return m_uses[cell] == Use::Free; });
        for (const auto& [bonus, count] : {std::pair(bombBonus, m_recipe.bombBonuses),
                                           {powerBonus, m_recipe.powerBonuses},
                                           {lifeBonus, m_recipe.lifeBonuses}})
            place(cells, bonus, count, [](QPoint) { return true; });
        const auto kinds = static_cast<int>(specialBonuses.size());
        for (int kind = 0; kind < kinds; ++kind) // As evenly as they divide.
            place(cells, specialBonuses.at(kind), (m_recipe.specialBonuses + kinds - 1 - kind) / kinds,
                  [](QPoint) { return true; });
        for (const QPoint cell : cells) {
            if (m_uses[cell] == Use::Seal || random.below(100) < earthPercent)
                m_rows.set(cell, earth);
        }
        return m_rows;
    }

private:
    enum class Use { Free, Seal, Pocket };

    bool isInLowerHalf(QPoint cell) const { return 2 * cell.y() >= m_recipe.size; }

    /// Opposite corners come first.
    void reserveCorner(int corner)
    {
        const int last = (m_recipe.size - 1) / 2 * 2;
        const auto mirrored = [&](QPoint cell) {
            return QPoint(corner == 1 || corner == 2 ? last - cell.x() : cell.x(),
                          corner % 2 == 1 ? last - cell.y() : cell.y());
        };
        for (const QPoint cell : pocketSeal)
            m_uses[mirrored(cell)] = std::max(m_uses[mirrored(cell)], Use::Seal);
        for (const QPoint cell : pocket)
            m_uses[mirrored(cell)] = Use::Pocket;
        m_rows.set(mirrored({}), corner == 0                                      ? hero
                                 : m_recipe.isBattle || corner < m_recipe.players ? otherStart
                                                                                  : bot);
    }

    /// Returns the cells that are left to fill.
    std::vector<QPoint> layWalls()
    {
        std::vector<QPoint> cells;
        for (int y = 0; y < m_recipe.size; ++y) {
            for (int x = 0; x < m_recipe.size; ++x) {
                if (x % 2 == 1 && y % 2 == 1)
                    m_rows.set({x, y}, wall);
                else if (m_uses[{x, y}] != Use::Pocket)
                    cells.emplace_back(x, y);
            }
        }
        return cells;
    }

    std::optional<QString> checkFit(const std::vector<QPoint>& cells) const
    {
        const int doors = m_recipe.isBattle ? 0 : 1;
        const auto freeCells = static_cast<int>(
            std::ranges::count_if(cells, [this](QPoint cell) { return m_uses[cell] == Use::Free; }));
        const int dragonRoom = std::max(0, freeCells - doors);
        const int bonusRoom = static_cast<int>(cells.size()) - doors - m_recipe.dragons;
        if (doors > 0 && std::ranges::none_of(cells, [this](QPoint cell) { return isInLowerHalf(cell); }))
            return tr("The door does not fit: a field of size %1 with these bots has no room for it")
                .arg(m_recipe.size);
        if (m_recipe.dragons > dragonRoom)
            return tr("The dragons do not fit: a field of size %1 has room for %2")
                .arg(m_recipe.size)
                .arg(dragonRoom);
        if (m_recipe.bombBonuses + m_recipe.powerBonuses + m_recipe.lifeBonuses + m_recipe.specialBonuses >
            bonusRoom)
            return tr("The bonuses do not fit: beside its dragons, a field of size %1 has room for %2")
                .arg(m_recipe.size)
                .arg(bonusRoom);
        return std::nullopt;
    }

    /// Takes the first cells that suit out of the list.
    template <typename Test>
    void place(std::vector<QPoint>& cells, Symbol symbol, int count, Test suits)
    {
        std::vector<QPoint> left;
        for (const QPoint cell : cells) {
            if (suits(cell) && count-- > 0)
                m_rows.set(cell, symbol);
            else
                left.push_back(cell);
        }
        cells = std::move(left);
    }

    Recipe m_recipe;
    SymbolGrid m_rows;
    CellMap<Use> m_uses;
};

} // namespace

Recipe Recipe::of(const LevelSchema& level, int players)
{
    return {options::size.in(level),
            options::dragons.in(level),
            options::bombBonuses.in(level),
            options::powerBonuses.in(level),
            options::lifeBonuses.in(level),
            players,
            shared_options::bots.in(level),
            options::battle.in(level),
            level.format() >= formatOfSpecialBonuses ? options::specialBonuses.in(level) : 0};
}

Result<SymbolGrid> generateField(const Recipe& recipe, Random& random)
{
    return Generator(recipe).run(random);
}

} // namespace tilecade::bomber
