#include "adventure/adventure_checks.h"

#include "adventure/adventure_options.h"
#include "adventure/fall_search.h"
#include "adventure/monsters.h"
#include "adventure/symbols.h"

#include <QCoreApplication>

namespace tilecade {

namespace {

class AdventureChecks {
    Q_DECLARE_TR_FUNCTIONS(AdventureChecks)

public:
    explicit AdventureChecks(const LevelSchema& level)
        : m_level(level), m_rows(level.rows), m_hasCoin(m_rows.find(platformer::coin).has_value()),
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
        if (const std::optional<QPoint> gate = m_rows.find(adventure::gate);
            gate && !m_rows.find(adventure::plate))
            warn(*gate, tr("There is no plate (_), so the gates never open"));
        checkMonsters();
        checkStart(adventure::hero, formOf(adventure::options::heroForm));
        checkStart(adventure::helper, formOf(adventure::options::helperForm));
        checkCheckpoints();
        return m_problems;
    }

private:
    using FallSearch = adventure::FallSearch;

    void warn(QPoint cell, const QString& message) { m_problems.append({Severity::Warning, message, cell}); }

    const adventure::Form& formOf(const Option<QString>& option) const
    {
        return adventure::forms.at(adventure::formIndexOf(option.in(m_level)));
    }

    void checkMonsters()
    {
        const QList<QPoint> cells = m_rows.findAll(adventure::monster);
        if (const qsizetype index = adventure::Monsters::footingsOf(m_rows, cells).indexOf(std::nullopt);
            index >= 0)
            warn(cells[index], tr("A monster with no floor below it is left out"));
    }

    void checkStart(Symbol start, const adventure::Form& form)
    {
        // A level may be one long fall that is won on the way down.
        const std::u32string rescues{adventure::speedBoots,
                                     m_hasExit ? adventure::exitDoor : platformer::coin};
        if (const std::optional<QPoint> cell = m_rows.find(start);
            cell && !doubtfulOf({*cell}).isEmpty() &&
            FallSearch(m_rows, form).from(*cell, rescues) == FallSearch::Outcome::Deadly)
            warn(*cell, tr("A player who starts here dies whatever they press, until no life is left"));
    }

    /// Leaves out the cells from which a player who does nothing lands on a floor.
    QList<QPoint> doubtfulOf(const QList<QPoint>& cells) const
    {
        const QList<std::optional<QPoint>> footings = adventure::Monsters::footingsOf(m_rows, cells);
        QList<QPoint> doubtful;
        for (qsizetype index = 0; index < cells.size(); ++index) {
            if (!footings[index] || m_rows.at(cells[index] - QPoint(0, 1)) == platformer::lava)
                doubtful.append(cells[index]);
        }
        return doubtful;
    }

    void checkCheckpoints()
    {
        std::vector<FallSearch> searches{{m_rows, formOf(adventure::options::heroForm)}};
        if (fewestPlayers(m_level) > 1 || m_rows.find(adventure::helper))
            searches.emplace_back(m_rows, formOf(adventure::options::helperForm));
        // While a coin may be left, the exit saves nobody.
        std::u32string rescues{adventure::speedBoots};
        if (!m_hasCoin)
            rescues += adventure::exitDoor;
        const std::array messages{
            tr("A player who returns to this checkpoint dies whatever they press, until no life is left"),
            tr("A helper who returns to this checkpoint dies whatever they press, until no life is left")};

        for (const QPoint cell : doubtfulOf(m_rows.findAll(adventure::checkpoint))) {
            for (size_t player = 0; player < searches.size(); ++player) {
                const FallSearch::Outcome outcome = searches[player].from(cell, rescues);
                if (outcome == FallSearch::Outcome::Undecided) {
                    warn(cell,
                         tr("This checkpoint has no floor below it, and there are too many such to check "
                            "whether a player can return to them"));
                    return;
                }
                if (outcome == FallSearch::Outcome::Deadly) {
                    warn(cell, messages.at(player));
                    break;
                }
            }
        }
    }

    const LevelSchema& m_level;
    const SymbolGrid& m_rows;
    bool m_hasCoin;
    bool m_hasExit;
    QList<Problem> m_problems;
};

} // namespace

QList<Problem> checkAdventure(const LevelSchema& level)
{
    return AdventureChecks(level).run();
}

} // namespace tilecade
