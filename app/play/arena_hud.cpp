#include "play/arena_hud.h"

#include "contract/registry.h"
#include "play/hud.h"
#include "play/pictures.h"
#include "play/standing_card.h"
#include "play/touch_controls.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tilecade {

ArenaHud::ArenaHud(QWidget* parent)
    : QWidget(parent), m_status(new QVBoxLayout), m_time(new Plate("arenaTime", "hud")),
      m_title(plainLabel({}, "hud")), m_hint(plainLabel()), m_pause(iconButton("pause", tr("Pause"))),
      m_joystick(new Joystick), m_action(new ActionPad)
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
    for (TouchControl* control : {m_joystick, m_action}) {
        auto* side = new QWidget;
        side->setFixedWidth(sideWidth);
        auto* column = new QVBoxLayout(side);
        column->setContentsMargins(14, 14, 14, 22);
        control == m_joystick ? column->addLayout(m_status) : column->addWidget(about);
        column->addStretch();
        column->addWidget(control, 0, Qt::AlignHCenter);
        row->addWidget(side);
        connect(control, &TouchControl::pressed, this, &ArenaHud::pressed);
    }
    row->insertStretch(1);
    hide();
}

void ArenaHud::showLevel(const LevelSchema& level, const Game& game, const QString& title,
                         ThemeLibrary& themes, const QStringList& names)
{
    qDeleteAll(std::exchange(m_counters, {}));
    qDeleteAll(std::exchange(m_standings, {}));
    setVisible(findKind(level)->style == PlayStyle::Arena);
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
    m_hint->setText(level.hint().simplified().left(160));
    m_hint->setHidden(m_hint->text().isEmpty());
}

void ArenaHud::showState(const StageFrame& frame)
{
    if (isHidden())
        return;
    m_time->setText(formatTicks(frame.ticks).chopped(3));
    const QList<Counter> counters = frame.game.counters();
    for (qsizetype index = 0; index < m_counters.size(); ++index)
        m_counters[index]->setText(counters[index].label.text() + "  " +
                                   QString::number(counters[index].value));
    const QList<Standing> standings = frame.game.standings();
    for (qsizetype index = 0; index < m_standings.size(); ++index)
        m_standings[index]->showState(standings[index]);
    m_joystick->setHidden(frame.isWatched);
    m_action->setHidden(frame.isWatched);
}

Buttons ArenaHud::held() const
{
    return m_joystick->held() | m_action->held();
}

void ArenaHud::setPausable(bool isPausable)
{
    m_pause->setText(isPausable ? tr("Pause") : tr("Menu"));
    m_pause->setIcon(namedIcon(isPausable ? "pause" : "text"));
}

} // namespace tilecade
