#include "play/arena_hud.h"

#include "contract/registry.h"
#include "play/hud.h"
#include "play/pictures.h"
#include "play/standing_card.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tilecade {

ArenaHud::ArenaHud(QWidget* parent)
    : QWidget(parent), m_status(new QVBoxLayout), m_time(new Plate("arenaTime", "hud")),
      m_title(plainLabel({}, "hud")), m_hint(plainLabel()), m_pause(iconButton("pause", tr("Pause")))
{
    m_time->setPicture(namedIcon("clock").pixmap(26));
    m_time->label().setAccessibleName(tr("Time"));
    m_title->setObjectName("arenaTitle");
    m_title->setWordWrap(true);
    m_hint->setWordWrap(true);
    m_status->setSpacing(6);
    m_status->addWidget(m_time);

    m_pause->setObjectName("arenaPause");
    m_pause->setFocusPolicy(Qt::NoFocus);
    connect(m_pause, &QPushButton::clicked, this, &ArenaHud::pauseRequested);
    auto* about = new QWidget;
    about->setAttribute(Qt::WA_StyledBackground);
    about->setProperty("role", "plate");
    auto* words = new QVBoxLayout(about);
    words->setContentsMargins(14, 10, 14, 14);
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, m_hint, m_pause})
        words->addWidget(part);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (const bool isLeft : {true, false}) {
        auto* side = new QWidget;
        side->setFixedWidth(sideWidth);
        auto* column = new QVBoxLayout(side);
        column->setContentsMargins(14, 14, 14, 22);
        if (isLeft)
            column->addLayout(m_status);
        else
            column->addWidget(about);
        column->addStretch();

        row->addWidget(side);
    }
    row->insertStretch(1);
    hide();
}

void ArenaHud::showLevel(const LevelSchema& level, const Game& game, const QString& title,
                         ThemeLibrary& themes, const QStringList& names)
{
    qDeleteAll(std::exchange(m_counters, {}));
    qDeleteAll(std::exchange(m_standings, {}));
    setVisible(traitsOf(level).hud == PlayTraits::Hud::Standings);
    if (isHidden())
        return;
    for (const Counter& counter : game.counters()) {
        m_counters.append(new Plate("arenaCounter", "hud"));
        m_counters.last()->setPicture(counterPixmap(level, themes, counter, 26));
        m_status->addWidget(m_counters.last());
    }
    for (const Standing& standing : game.standings()) {
        m_standings.append(
            new StandingCard(level, themes, standing,
                             names.value(standing.player.value_or(-1), StandingCard::usualName(standing))));
        m_status->addWidget(m_standings.last());
    }
    m_title->setText(title.simplified().left(60));
    m_hint->setText(hintAsShown(level.hint(), 160));
    m_hint->setHidden(m_hint->text().isEmpty());
}

void ArenaHud::showState(const StageFrame& frame)
{
    if (isHidden())
        return;
    const std::optional<int> ticksLeft = frame.game.ticksLeft();
    const int shownTicks = ticksLeft                 ? *ticksLeft + ticksPerSecond - 1
                           : frame.game.matchScore() ? frame.game.roundTicks()
                                                     : frame.ticks;
    m_time->setText(ticksLeft == 0 ? tr("Hurry!") : formatTicks(shownTicks).chopped(3));
    if (const char* role = ticksLeft && *ticksLeft <= 10 * ticksPerSecond ? "alarm" : "hud";
        m_time->label().property("role") != role)
        setRole(m_time->label(), role);
    const QList<Counter> counters = frame.game.counters();
    for (qsizetype index = 0; index < m_counters.size(); ++index)
        m_counters[index]->setText(describeCounter(counters[index]));
    const QList<Standing> standings = frame.game.standings();
    const std::optional<MatchScore> score = frame.game.matchScore();
    for (qsizetype index = 0; index < m_standings.size(); ++index)
        m_standings[index]->showState(standings[index],
                                      score ? std::optional(score->wins[index]) : std::nullopt);
}

void ArenaHud::setPausable(bool isPausable)
{
    m_pause->setText(isPausable ? tr("Pause") : tr("Menu"));
    m_pause->setIcon(namedIcon(isPausable ? "pause" : "text"));
}

} // namespace tilecade
