#include "home/victory_screen.h"

#include "contract/registry.h"
#include "home/level_cards.h"
#include "ui/actions.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tilecade {

VictoryScreen::VictoryScreen(ThemeLibrary& themes, LevelChecks& checks, LevelRatings& ratings,
                             const Progress& progress, const Settings& settings, QWidget* parent)
    : SceneryPage(themes, parent), m_progress(&progress), m_headline(plainLabel({}, "banner")),
      m_summary(plainLabel({}, "hud")), m_cards(new LevelCards(themes, checks, ratings, progress, settings)),
      m_next(iconButton({}, {}, "primary")), m_leave(iconButton("home", tr("Level list")))
{
    m_headline->setObjectName("victoryHeadline");
    m_summary->setObjectName("victorySummary");
    m_summary->setAlignment(Qt::AlignCenter);
    m_summary->setWordWrap(true);
    m_next->setObjectName("nextWorld");
    m_leave->setObjectName("leaveVictory");
    m_cards->setSelectionMode(QListView::NoSelection);
    m_cards->setFocusPolicy(Qt::NoFocus);
    QPushButton* again = iconButton("undo", tr("Play again"));
    QPushButton* share = iconButton("share", tr("Share"));
    share->setObjectName("shareVictory");
    connect(share, &QPushButton::clicked, this, &VictoryScreen::shareRequested);

    auto* heading = new QHBoxLayout;
    heading->setSpacing(18);
    heading->addStretch();
    m_medals = {plainLabel(), plainLabel()};
    for (QLabel* medal : std::as_const(m_medals))
        medal->setPixmap(namedIcon("medal-gold").pixmap(60));
    for (QLabel* label : {m_medals.first(), m_headline, m_medals.last()})
        heading->addWidget(label);
    heading->addStretch();
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(10);
    buttons->addStretch();
    for (QPushButton* button : {m_next, again, share, m_leave})
        buttons->addWidget(button);
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(110, 18, 96, 26);
    layout->setSpacing(10);
    layout->addLayout(heading);
    layout->addWidget(m_summary);
    layout->addWidget(m_cards, 1);
    layout->addLayout(buttons);

    connect(m_next, &QPushButton::clicked, this, [this] {
        emit playRequested({m_nextPack.value_or(m_cards->pack()), 0});
    });
    connect(again, &QPushButton::clicked, this, [this] { emit playRequested({m_cards->pack(), 0}); });
    connect(m_cards, &LevelCards::chosen, this, [this](int index) {
        emit playRequested({m_cards->pack(), index});
    });
    connect(m_leave, &QPushButton::clicked, this, &VictoryScreen::leaveRequested);
    addCommand(*this, {"closeVictory", {}, Qt::Key_Escape}, [this] { emit leaveRequested(); });
}

void VictoryScreen::celebrate(const ListedPack& pack, const std::optional<ListedPack>& next)
{
    int total = 0;
    for (const QString& id : pack.ids)
        total += m_progress->record(id).bestTicks.value_or(0);
    const int left = pack.levelsToWin() - pack.levelsWon(*m_progress);
    const bool isWon = left <= 0;
    m_headline->setText(isWon ? tr("Victory!") : tr("End of the pack"));
    for (QLabel* medal : std::as_const(m_medals))
        medal->setVisible(isWon);
    const QString title =
        pack.author().isEmpty() ? pack.title : tr("%1 by %2").arg(pack.title, pack.author().left(80));
    m_summary->setText(
        isWon
            ? tr("You have won all of %1. Your best times add up to %2.").arg(title, formatTicks(total))
            : tr("You have reached the end of %1, with %n level(s) still to win.", nullptr, left).arg(title));
    int firstUnwon = 0;
    while (!isWon &&
           (m_progress->record(pack.ids[firstUnwon]).bestTicks || isEndless(pack.levels[firstUnwon])))
        ++firstUnwon;
    m_cards->setPack(pack, firstUnwon);
    setScenery(pack.levels.value(0));
    m_nextPack = next;
    m_next->setText(next ? tr("On to %1").arg(next->title) : QString());
    m_next->setVisible(next.has_value());
    (next ? m_next : m_leave)->setFocus();
}

} // namespace tilecade
