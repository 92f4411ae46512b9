#include "achievements/record_table.h"

#include "games/registry.h"
#include "storage/medal.h"
#include "ui/widgets.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace tilecade {
namespace {

LevelRecord shownRecord(const ListedPack& pack, int index, const Progress& progress)
{
    const LevelSchema& level = pack.levels[index];
    LevelRecord record = progress.record(pack.ids[index]);
    // Free play is filed under the options chosen for it, so its own id has only some of its scores.
    if (const std::optional<HighScore> best = progress.gameRecord(level.game()).bestInFreePlay;
        best && pack.isBuiltIn() && isGeneratedAndEndless(level) &&
        best->score > record.scores.value(0).score)
        record.scores.prepend(*best);
    return record;
}

} // namespace

RecordTable::RecordTable(QWidget* parent) : QTreeWidget(parent)
{
    setObjectName("recordTable");
    setAccessibleName(tr("Records"));
    setHeaderLabels({tr("Level"), tr("Best time"), tr("High score"), tr("By"), tr("Wins"), tr("Losses")});
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setAlternatingRowColors(true);
    setIconSize({22, 22});
    setVerticalScrollMode(ScrollPerPixel);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    for (const auto& [column, width] :
         {std::pair(BestTime, 100), {Score, 100}, {Scorer, 110}, {Wins, 70}, {Losses, 80}})
        setColumnWidth(column, std::max(width, header()->sectionSizeHint(column)));
    for (const Column column : {BestTime, Score, Wins, Losses})
        headerItem()->setTextAlignment(column, Qt::Alignment(Qt::AlignRight | Qt::AlignVCenter));
}

RecordTable::Totals RecordTable::fill(const GameKind& kind, Library& library, const Progress& progress)
{
    clear();
    Totals totals{.bestScore = progress.gameRecord(kind.id).best.value_or(HighScore()).score};
    bool hasNames = false;
    for (const QString& path : Library::builtInPaths() + Library::arcadePaths() + library.userPaths()) {
        const ListedPack& pack = library.pack(path);
        bool hasHeading = false;
        for (int index = 0; index < pack.levels.size(); ++index) {
            const LevelSchema& level = pack.levels[index];
            if (level.game() != kind.id)
                continue;
            if (!std::exchange(hasHeading, true))
                addHeading(pack.title);
            const LevelRecord record = shownRecord(pack, index, progress);
            addLevel(level, index, record);
            totals.levelsToWin += isEndless(level) ? 0 : 1;
            totals.levelsWon += record.bestTicks && !isEndless(level) ? 1 : 0;
            totals.bestScore = std::max(totals.bestScore, record.scores.value(0).score);
            hasNames = hasNames || !record.scores.value(0).name.isEmpty();
        }
    }
    setColumnHidden(Score, kind.style != PlayStyle::Arcade);
    setColumnHidden(Scorer, !hasNames);
    setCurrentItem(topLevelItem(1));
    scrollToTop();
    return totals;
}

void RecordTable::addHeading(const QString& title)
{
    auto* item = new QTreeWidgetItem(this, {title.toUpper()});
    QFont small = font();
    small.setPixelSize(11);
    small.setBold(true);
    item->setFont(Name, small);
    item->setFlags(Qt::NoItemFlags);
}

void RecordTable::addLevel(const LevelSchema& level, int index, const LevelRecord& record)
{
    const auto number = [](int value) { return value > 0 ? QString::number(value) : QStringLiteral("–"); };
    const HighScore best = record.scores.value(0);
    auto* item = new QTreeWidgetItem(
        this, {level.title(index), record.bestTicks ? formatTicks(*record.bestTicks) : number(0),
               number(best.score), best.name, number(record.wins), number(record.deaths)});
    item->setIcon(Name, record.bestTicks ? winIcon(level, *record.bestTicks)
                                         : namedIcon(isEndless(level) ? "endless" : "unwon"));
    for (const Column column : {BestTime, Score, Wins, Losses})
        item->setTextAlignment(column, Qt::Alignment(Qt::AlignRight | Qt::AlignVCenter));
}

void RecordTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left)
        emit leftEdgeReached();
    else
        QTreeWidget::keyPressEvent(event);
}

} // namespace tilecade
