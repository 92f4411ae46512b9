#include "results/results_screen.h"

#include "contract/registry.h"
#include "contract/shared_options.h"
#include "play/arcade_panel.h"
#include "play/pictures.h"
#include "ui/colors.h"
#include "ui/widgets.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace tilecade {

ResultsScreen::ResultsScreen(ThemeLibrary& themes, const Progress& progress)
    : CardPage(themes), m_progress(&progress), m_again(addButton("playAgain", tr("Play again"), "primary")),
      m_next(addButton("nextAfterResults", tr("Next level")))
{
    m_again->installEventFilter(this);
    m_next->installEventFilter(this);
    connect(m_again, &QPushButton::clicked, this, &ResultsScreen::againRequested);
    connect(m_next, &QPushButton::clicked, this, &ResultsScreen::nextRequested);
    connect(addButton("watchRound", tr("Watch this round")), &QPushButton::clicked, this,
            &ResultsScreen::watchRequested);
    connect(addButton("shareRound", tr("Share")), &QPushButton::clicked, this,
            &ResultsScreen::shareRequested);
    m_menu = addButton("gameMenu", tr("Menu"));
    connect(m_menu, &QPushButton::clicked, this, &ResultsScreen::menuRequested);
}

// A player who is still tapping Space as the round ends must not tap the results away.
bool ResultsScreen::eventFilter(QObject* /*watched*/, QEvent* event)
{
    return event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
}

void ResultsScreen::present(const LocalSession& session, const QString& levelTitle, Offers offers)
{
    const bool isWon = session.game().status() == Status::Won;
    setHeading(isWon                                               ? tr("You won!")
               : session.isNewBest() && isEndless(session.level()) ? tr("New high score!")
                                                                   : tr("Game over"),
               (session.isAssisted() ? tr("%1: %2 (with help: no record)") : tr("%1: %2"))
                   .arg(session.kind().name.text(), levelTitle));
    setScenery(session.level());
    qDeleteAll(std::exchange(m_parts, {createRound(session), createTable(session)}));
    for (QWidget* part : std::as_const(m_parts))
        columns().addWidget(part, 1, Qt::AlignTop);
    m_next->setVisible(offers.nextLevel);
    m_menu->setVisible(offers.menu);
    QPushButton* first = isWon && offers.nextLevel ? m_next : m_again;
    for (QPushButton* button : {m_again, m_next})
        setRole(*button, button == first ? "primary" : nullptr);
    first->setFocus();
}

QWidget* ResultsScreen::createRound(const LocalSession& session) const
{
    auto* part = new QWidget;
    auto* figures = new QGridLayout;
    QLabel* score = plainLabel(QString::number(session.game().score()), "score");
    const int goal = valueIfListed(shared_options::goal, session.level()).value_or(0);
    QLabel* time = plainLabel(formatMinutes(session.ticks()), "score");
    score->setObjectName("finalScore");
    time->setObjectName("finalTime");
    figures->addWidget(plainLabel(goal > 0 ? tr("Score; the goal is %1").arg(goal) : tr("Score"), "muted"), 0,
                       0);
    figures->addWidget(plainLabel(tr("Time survived"), "muted"), 0, 1);
    figures->addWidget(score, 1, 0);
    figures->addWidget(time, 1, 1);

    const QList<Tally> tallies = session.game().tallies();
    const bool areFew = tallies.size() <= 8;
    const int across = areFew ? 4 : 8;
    const int size = areFew ? 60 : 26;
    auto* used = new QGridLayout;
    for (int index = 0; index < tallies.size(); ++index) {
        QLabel* picture = plainLabel();
        picture->setPixmap(tallyPixmap(session.level(), themes(), tallies[index], {size, size}));
        QLabel* count = plainLabel(tr("× %1").arg(tallies[index].count), areFew ? "strong" : nullptr);
        count->setObjectName("tally" + QString::number(index));
        used->addWidget(picture, index / across * 2, index % across, Qt::AlignHCenter);
        used->addWidget(count, index / across * 2 + 1, index % across, Qt::AlignHCenter);
    }
    auto* column = new QVBoxLayout(part);
    column->setContentsMargins({});
    column->addLayout(figures);
    column->addSpacing(8);
    column->addLayout(used);
    return part;
}

QWidget* ResultsScreen::createTable(const LocalSession& session) const
{
    auto* part = new QWidget;
    part->setObjectName("highScores");
    auto* table = new QGridLayout(part);
    table->setContentsMargins({});
    table->setHorizontalSpacing(16);
    table->setColumnStretch(2, 1);
    table->addWidget(plainLabel(tr("High scores with these settings"), "muted"), 0, 0, 1, -1);
    const QList<HighScore> scores = m_progress->record(contentId(session.level())).scores;
    if (scores.isEmpty())
        table->addWidget(plainLabel(tr("None yet")), 1, 0, 1, -1);
    for (int place = 0; place < scores.size(); ++place) {
        const HighScore& entry = scores[place];
        const QStringList cells{QString::number(place + 1) + u'.', QString::number(entry.score),
                                entry.name.left(20), formatMinutes(entry.ticks),
                                QLocale().toString(entry.when.toLocalTime().date(), QLocale::ShortFormat)};
        for (int column = 0; column < cells.size(); ++column) {
            QLabel* label = plainLabel(cells[column], column == 1 ? "strong" : nullptr);
            if (entry == session.lastScore())
                label->setStyleSheet("color: " + colors::accent.name());
            table->addWidget(label, place + 1, column);
        }
    }
    return part;
}

} // namespace tilecade
