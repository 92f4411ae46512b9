#include "achievements/record_table.h"

#include "contract/registry.h"
#include "storage/medal.h"
#include "ui/widgets.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace tilecade {
namespace {

/// Beyond this many rows, only levels that have been played are listed.
constexpr int mostUnplayedRows = 500;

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

RecordTable::RecordTable(const Progress& progress, QWidget* parent)
    : QTreeWidget(parent), m_progress(&progress)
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
    connect(&m_loader, &PackLoader::loaded, this, [this](const ListedPack& pack) {
        m_unread.removeFirst();
        addPack(pack);
        readNextPack();
    });
}

void RecordTable::fill(const GameKind& kind, Library& library)
{
    m_loader.cancel();
    clear();
    m_kind = &kind;
    m_totals = {.bestScore = m_progress->gameRecord(kind.id).best.value_or(HighScore()).score};
    setColumnHidden(Score, kind.traits.result != PlayTraits::Result::Score);
    setColumnHidden(Scorer, true);
    for (const QString& path : Library::builtInPaths() + Library::arcadePaths())
        addPack(library.pack(path));
    setCurrentItem(topLevelItem(1));
    scrollToTop();
    m_unread = library.userPaths();
    readNextPack();
}

void RecordTable::readNextPack()
{
    if (!m_unread.isEmpty())
        m_loader.load(m_unread.first());
    emit totalsChanged();
}

void RecordTable::addPack(const ListedPack& pack)
{
    bool hasHeading = false;
    for (int index = 0; index < pack.levels.size(); ++index) {
        const LevelSchema& level = pack.levels[index];
        if (level.game() != m_kind->id)
            continue;
        const LevelRecord record = shownRecord(pack, index, *m_progress);
        if (!isEndless(level)) {
            ++m_totals.levelsToWin;
            if (record.bestTicks)
                ++m_totals.levelsWon;
        }
        const bool isPlayed = record.bestTicks || record.deaths > 0 || !record.scores.isEmpty();
        if (!isPlayed && topLevelItemCount() >= mostUnplayedRows)
            continue;
        if (!std::exchange(hasHeading, true))
            addHeading(pack.title);
        addLevel(level, index, record);
        m_totals.bestScore = std::max(m_totals.bestScore, record.scores.value(0).score);
        if (!record.scores.value(0).name.isEmpty())
            setColumnHidden(Scorer, false);
    }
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
    item->setIcon(Name, record.bestTicks ? winIcon(medalHeld(level, record))
                                         : namedIcon(isEndless(level) ? "endless" : "unwon"));
    for (const Column column : {BestTime, Score, Wins, Losses})
        item->setTextAlignment(column, Qt::Alignment(Qt::AlignRight | Qt::AlignVCenter));
}

void RecordTable::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous()) // A minimised window comes back to the same table.
        m_loader.cancel();
    QTreeWidget::hideEvent(event);
}

void RecordTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left)
        emit leftEdgeReached();
    else
        QTreeWidget::keyPressEvent(event);
}

} // namespace tilecade
