#include "adventure/adventure_checks.h"

#include "adventure/adventure_options.h"
#include "adventure/fall_search.h"
#include "adventure/formats.h"
#include "adventure/monsters.h"
#include "adventure/piece_checks.h"
#include "adventure/survival_search.h"
#include "adventure/symbols.h"
#include "adventure/tiles.h"

#include <QCoreApplication>

namespace tilecade {

namespace {

class AdventureChecks {
    Q_DECLARE_TR_FUNCTIONS(AdventureChecks)

public:
    explicit AdventureChecks(const LevelSchema& level)
        : m_level(level), m_rows(adventure::playedRows(level)),
          m_hasCoin(m_rows.find(platformer::coin).has_value()),
          m_hasExit(m_rows.find(adventure::exitDoor).has_value())
    {}

    QList<Problem> run()
    {
        if (!m_rows.find(adventure::hero))
            m_problems.append({Severity::Error, tr("There is no hero (@)")});
        if (!m_hasCoin && !m_hasExit)
            m_problems.append(
                {Severity::Error, tr("There is no coin (o) and no exit (E), so there is nothing to win")});
        for (const Symbol start : {adventure::hero, adventure::helper}) {
            if (const QList<QPoint> cells = m_rows.findAll(start); cells.size() > 1)
                warn(cells[1], tr("There is more than one %1; the first is used").arg(symbolText(start)));
        }
        checkGates();
        checkMonsters();
        if (m_level.format() >= adventure::formatOfPieces)
            m_problems += adventure::checkPieces(m_level);
        if (adventure::hasPieces(m_rows) && !firstError(m_problems))
            m_survival.emplace(m_level);
        checkStart(adventure::hero, 0);
        checkStart(adventure::helper, 1);
        checkCheckpoints();
        return m_problems;
    }

private:
    using FallSearch = adventure::FallSearch;

    void warn(QPoint cell, const QString& message) { m_problems.append({Severity::Warning, message, cell}); }

    int formIndexOf(int player) const { return AdventureGame::formOf(m_level, player); }
    const adventure::Form& formOf(int player) const { return adventure::forms.at(formIndexOf(player)); }

    static std::u32string symbolsThatBreakFalls()
    {
        std::u32string symbols;
        for (const adventure::Tile& tile : adventure::tileTable()) {
            if (tile.mayBreakFall)
                symbols += tile.info.symbol;
        }
        return symbols;
    }

    void checkGates()
    {
        if (const std::optional<QPoint> cell = m_rows.find(adventure::gate);
            cell && !m_rows.find(adventure::plate))
            warn(*cell, tr("There is no plate (_), so the gates never open"));
    }

    void checkMonsters()
    {
        const QList<QPoint> cells = adventure::Monsters::walkerCellsOf(m_rows);
        if (const qsizetype index = adventure::Monsters::footingsOf(m_rows, cells).indexOf(std::nullopt);
            index >= 0)
            warn(cells[index], tr("A monster with no floor below it is left out"));
    }

    bool isDeadlyToStart(QPoint cell, int player)
    {
        if (m_survival)
            return m_survival->isDeadlyToStart(cell, formIndexOf(player));
        // A level may be one long fall that is won on the way down.
        const std::u32string rescues =
            symbolsThatBreakFalls() + (m_hasExit ? adventure::exitDoor : platformer::coin);
        return !withoutSafeLandings({cell}).isEmpty() &&
               FallSearch(m_rows, formOf(player)).from(cell, rescues) == FallSearch::Outcome::Deadly;
    }

    void checkStart(Symbol start, int player)
    {
        if (const std::optional<QPoint> cell = m_rows.find(start); cell && isDeadlyToStart(*cell, player))
            warn(*cell, tr("A player who starts here dies whatever they press, until no life is left"));
    }

    /// Leaves out the cells from which a player who does nothing lands on a floor.
    QList<QPoint> withoutSafeLandings(const QList<QPoint>& cells) const
    {
        const QList<std::optional<QPoint>> footings = adventure::Monsters::footingsOf(m_rows, cells);
        QList<QPoint> unsafe;
        for (qsizetype index = 0; index < cells.size(); ++index) {
            if (!footings[index] || adventure::tileOf(m_rows.at(cells[index] - QPoint(0, 1))).isDeadly)
                unsafe.append(cells[index]);
        }
        return unsafe;
    }

    void checkCheckpoints()
    {
        std::vector<FallSearch> searches{{m_rows, formOf(0)}};
        if (fewestPlayers(m_level) > 1 || m_rows.find(adventure::helper))
            searches.emplace_back(m_rows, formOf(1));
        // While a coin may be left, the exit saves nobody.
        std::u32string rescues = symbolsThatBreakFalls();
        if (!m_hasCoin)
            rescues += adventure::exitDoor;
        const std::array messages{
            tr("A player who returns to this checkpoint dies whatever they press, until no life is left"),
            tr("A helper who returns to this checkpoint dies whatever they press, until no life is left")};

        const QList<QPoint> checkpoints = m_rows.findAll(adventure::checkpoint);
        const QList<QPoint> unsafe = withoutSafeLandings(checkpoints);
        for (const QPoint cell : m_survival ? checkpoints : unsafe) {
            const bool mayFallToDeath = std::ranges::binary_search(unsafe, cell, isReadBefore);
            for (int player = 0; player < std::ssize(searches); ++player) {
                // A fall needs a floor that is always there: a moving one may be away when the player
                // returns.
                const FallSearch::Outcome outcome =
                    mayFallToDeath ? searches[player].from(cell, rescues) : FallSearch::Outcome::Survivable;
                if (outcome == FallSearch::Outcome::Undecided) {
                    warn(cell,
                         tr("This checkpoint has no floor below it, and there are too many such to check "
                            "whether a player can return to them"));
                    return;
                }
                if (outcome == FallSearch::Outcome::Deadly ||
                    (m_survival && m_survival->isDeadlyToReturn(cell, formIndexOf(player)))) {
                    warn(cell, messages.at(player));
                    break;
                }
            }
        }
    }

    const LevelSchema& m_level;
    SymbolGrid m_rows;
    bool m_hasCoin;
    bool m_hasExit;
    /// For a level with pieces that can be started.
    std::optional<adventure::SurvivalSearch> m_survival;
    QList<Problem> m_problems;
};

} // namespace

QList<Problem> checkAdventure(const LevelSchema& level)
{
    return AdventureChecks(level).run();
}

} // namespace tilecade
