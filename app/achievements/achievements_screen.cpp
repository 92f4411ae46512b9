#include "achievements/achievements_screen.h"

#include "achievements/achievement_cards.h"
#include "achievements/achievement_tracker.h"
#include "achievements/record_table.h"
#include "contract/registry.h"
#include "ui/actions.h"
#include "ui/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace tilecade {
namespace {

/// The achievements and a heading come before the games.
constexpr int firstGameRow = 2;

} // namespace

AchievementsScreen::AchievementsScreen(ThemeLibrary& themes, Library& library, Progress& progress,
                                       QWidget* parent)
    : SceneryPage(themes, parent), m_library(&library), m_progress(&progress), m_sections(new QListWidget),
      m_earned(plainLabel({}, "hud")), m_earnedBar(new QProgressBar), m_title(plainLabel({}, "title")),
      m_summary(plainLabel()), m_cards(new AchievementCards), m_records(new RecordTable(progress))
{
    m_summary->setObjectName("sectionSummary");
    auto* heading = new QVBoxLayout;
    heading->setContentsMargins(6, 0, 24, 10);
    heading->addWidget(m_title);
    heading->addWidget(m_summary);
    auto* area = new QVBoxLayout;
    area->setContentsMargins(22, 22, 4, 0);
    area->addLayout(heading);
    area->addWidget(m_cards);
    area->addWidget(m_records);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(createSideBar());
    layout->addLayout(area, 1);
    setTabOrder(m_sections, m_cards);
    setTabOrder(m_cards, m_records);

    fillSections();
    connect(m_sections, &QListWidget::currentRowChanged, this, &AchievementsScreen::showSection);
    connect(m_cards, &AchievementCards::leftEdgeReached, m_sections, qOverload<>(&QWidget::setFocus));
    connect(m_records, &RecordTable::leftEdgeReached, m_sections, qOverload<>(&QWidget::setFocus));
    connect(m_records, &RecordTable::totalsChanged, this, &AchievementsScreen::showTotals);
    QAction* enter = addCommand(*m_sections, {"enterSection", {}}, [this] { content()->setFocus(); });
    enter->setShortcuts({Qt::Key_Right, Qt::Key_Return, Qt::Key_Enter});
    enter->setShortcutContext(Qt::WidgetShortcut);
    addCommand(*this, {"closeAchievements", {}, Qt::Key_Escape}, [this] { emit leaveRequested(); });
}

QWidget* AchievementsScreen::createSideBar()
{
    auto* bar = new QFrame;
    bar->setObjectName("sideBar");
    bar->setFixedWidth(264);
    QLabel* trophy = plainLabel();
    trophy->setPixmap(namedIcon("trophy").pixmap(QSize(96, 96), devicePixelRatioF()));
    m_earned->setObjectName("earnedCount");
    m_earnedBar->setAccessibleName(tr("Achievements earned"));
    m_earnedBar->setTextVisible(false);
    m_earnedBar->setMaximum(static_cast<int>(achievements().size()));
    QPushButton* leave = iconButton("home", tr("Level list"));
    leave->setObjectName("leaveAchievements");
    connect(leave, &QPushButton::clicked, this, &AchievementsScreen::leaveRequested);

    auto* column = new QVBoxLayout(bar);
    column->setContentsMargins(18, 24, 18, 18);
    column->setSpacing(8);
    column->addWidget(trophy, 0, Qt::AlignHCenter);
    column->addWidget(m_earned, 0, Qt::AlignHCenter);
    column->addWidget(m_earnedBar);
    column->addSpacing(12);
    column->addWidget(m_sections, 1);
    column->addWidget(leave);
    return bar;
}

void AchievementsScreen::fillSections()
{
    m_sections->setObjectName("achievementSections");
    m_sections->setAccessibleName(tr("Achievements and records"));
    m_sections->addItem(tr("Achievements"));
    auto* heading = new QListWidgetItem(tr("Best times and scores").toUpper(), m_sections);
    QFont small = font();
    small.setPixelSize(11);
    small.setBold(true);
    heading->setFont(small);
    heading->setFlags(Qt::NoItemFlags);
    for (const GameKind* kind : gameKinds())
        m_sections->addItem(kind->name.text());
    m_sections->setCurrentRow(0);
}

void AchievementsScreen::open()
{
    m_progress->reload();
    creditRecords(*m_progress);
    const auto earned =
        static_cast<int>(std::ranges::count_if(achievements(), [this](const Achievement& one) {
            return m_progress->achievement(one.id).earned.has_value();
        }));
    m_earned->setText(tr("%1 of %2 earned").arg(earned).arg(achievements().size()));
    m_earnedBar->setValue(earned);
    m_cards->fill(*m_progress);
    m_sections->setCurrentRow(0);
    showSection();
    m_sections->setFocus();
}

QWidget* AchievementsScreen::content() const
{
    return m_sections->currentRow() < firstGameRow ? static_cast<QWidget*>(m_cards) : m_records;
}

void AchievementsScreen::showSection()
{
    (content() == m_cards ? static_cast<QWidget*>(m_records) : m_cards)->hide();
    content()->show();
    if (content() == m_records) {
        showRecords(*gameKinds()[m_sections->currentRow() - firstGameRow]);
        return;
    }
    m_title->setText(tr("Achievements"));
    m_summary->setText(tr("Earned in your own runs. Test-plays and replays do not count."));
    setScenery(m_library->pack(Library::builtInPaths().last()).levels.value(0));
}

void AchievementsScreen::showRecords(const GameKind& kind)
{
    m_title->setText(kind.name.text());
    m_records->fill(kind, *m_library);
    setScenery(kind.starterLevel());
}

void AchievementsScreen::showTotals()
{
    const RecordTable::Totals& totals = m_records->totals();
    QString summary = tr("%1 of %n level(s) won", nullptr, totals.levelsToWin).arg(totals.levelsWon);
    if (totals.bestScore > 0)
        summary += "  ·  " + tr("Best score %1").arg(totals.bestScore);
    if (const int left = m_records->packsLeft(); left > 0)
        summary += "  ·  " + tr("Packs still to read: %1").arg(left);
    m_summary->setText(summary);
}

} // namespace tilecade
