#include "adventure/piece_checks.h"

#include "adventure/formats.h"
#include "adventure/free_runs.h"
#include "adventure/moving_floors.h"
#include "adventure/piece_layout.h"

#include <QCoreApplication>

#include <map>

namespace tilecade::adventure {
namespace {

class PieceChecks {
    Q_DECLARE_TR_FUNCTIONS(AdventureChecks)

public:
    explicit PieceChecks(const LevelSchema& level) : m_level(level), m_rows(level.rows)
    {
        m_rows.forEachSymbol([this](QPoint cell, Symbol symbol) {
            if (symbol < m_firstCells.size() && !m_firstCells.at(symbol))
                m_firstCells.at(symbol) = cell;
        });
    }

    QList<Problem> run()
    {
        checkTeleporters();
        checkPartners();
        checkMovingFloors();
        checkRoomBeside();
        checkSigns();
        return m_problems;
    }

private:
    /// A level may have thousands of one mistake.
    static constexpr int mostOfOneKind = 20;

    void warn(QPoint cell, const QString& message)
    {
        if (++m_counts[message] <= mostOfOneKind)
            m_problems.append({Severity::Warning, message, cell});
    }
    static QString nameOf(Symbol symbol)
    {
        return QStringLiteral("%1 (%2)").arg(tileOf(symbol).info.name.text(), symbolText(symbol));
    }

    void checkTeleporters()
    {
        const TeleporterPairs pairs(m_rows);
        for (const Symbol digit : teleporters) {
            const QList<QPoint>& cells = pairs.cellsOf(digit);
            if (cells.isEmpty() || cells.size() == 2)
                continue;
            const QString message = cells.size() == 1
                                        ? tr("Teleporter %1 leads nowhere: place a second one")
                                        : tr("Teleporter %1 is there more than twice; a pair is two");
            m_problems.append({Severity::Error, message.arg(symbolText(digit)), cells.last()});
        }
    }

    void checkPartners()
    {
        std::map<Symbol, bool> isUsed;
        for (const Tile& tile : tileTable()) {
            if (tile.worksWith == emptySymbol || tile.format < formatOfPieces)
                continue;
            const std::optional<QPoint> cell = m_firstCells.at(tile.info.symbol);
            isUsed[tile.worksWith] |= cell.has_value();
            if (cell && !m_firstCells.at(tile.worksWith)) {
                const QString message = tile.isInverted ? tr("%1 is never solid, since the level has no %2")
                                                        : tr("%1 never opens, since the level has no %2");
                warn(*cell, message.arg(nameOf(tile.info.symbol), nameOf(tile.worksWith)));
            }
        }
        for (const auto& [symbol, hasPartner] : isUsed) {
            if (const std::optional<QPoint> cell = m_firstCells.at(symbol); cell && !hasPartner)
                warn(*cell, tr("%1 has nothing to open").arg(nameOf(symbol)));
        }
    }

    void checkMovingFloors()
    {
        for (const Shuttle& floor : findMovingFloors(m_rows)) {
            if (floor.lane.length == 0) {
                warn(floor.lane.box.cells().topLeft(), floor.symbol == lift
                                                           ? tr("This lift has no room to move")
                                                           : tr("This moving platform has no room to move"));
            }
        }
    }

    void checkRoomBeside()
    {
        const FreeRuns free(m_rows);
        m_rows.forEachSymbol([&](QPoint cell, Symbol symbol) {
            if ((symbol == cannon || symbol == flyer) && !free.isFree(cell - QPoint(1, 0)) &&
                !free.isFree(cell + QPoint(1, 0))) {
                warn(cell, symbol == cannon ? tr("This cannon has no open side to fire to")
                                            : tr("This flyer has no room to move"));
            }
        });
    }

    void checkSigns()
    {
        if (!areSignTextsWellFormed(m_level.properties)) {
            m_problems.append(
                {Severity::Warning, tr("Some of \"signs\" is ignored: it must be a list with one "
                                       "\"x\", \"y\" and \"text\" for each sign")});
        }
        SignTexts texts = signTextsOf(m_level.properties);
        for (const QPoint cell : m_rows.findAll(sign)) {
            if (const QString text = texts.take(cell); text.isEmpty())
                warn(cell, tr("This sign has no text"));
            else if (text.size() > longestSignText)
                warn(cell, tr("Only the first %1 characters of this sign are shown").arg(longestSignText));
        }
        QList<QPoint> strays = texts.keys();
        std::ranges::sort(strays, {}, [](QPoint cell) { return std::pair(cell.y(), cell.x()); });
        for (const QPoint cell : std::as_const(strays))
            warn(cell, tr("There is a text for a sign here, but no sign (?)"));
    }

    const LevelSchema& m_level;
    const SymbolGrid& m_rows;
    std::array<std::optional<QPoint>, tilesByCode.size()> m_firstCells;
    QHash<QString, int> m_counts;
    QList<Problem> m_problems;
};

} // namespace

QList<Problem> checkPieces(const LevelSchema& level)
{
    return PieceChecks(level).run();
}

} // namespace tilecade::adventure
