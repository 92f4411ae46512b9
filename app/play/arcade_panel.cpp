#include "play/arcade_panel.h"

#include "contract/registry.h"
#include "play/pictures.h"
#include "storage/key_texts.h"
#include "ui/widgets.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace tilecade {

QString formatMinutes(int ticks)
{
    const int seconds = ticks / ticksPerSecond;
    return QString::asprintf("%02d:%02d", seconds / 60, seconds % 60);
}

ArcadePanel::ArcadePanel(ThemeLibrary& themes, QWidget* parent)
    : QFrame(parent), m_themes(&themes), m_title(plainLabel({}, "hud")), m_player(plainLabel({}, "strong")),
      m_score(plainLabel({}, "score")), m_standing(plainLabel()), m_played(plainLabel({}, "strong")),
      m_clock(plainLabel({}, "strong")), m_nextHeading(plainLabel(tr("Next"), "muted")),
      m_help(plainLabel({}, "muted"))
{
    setObjectName("arcadePanel");
    setFixedWidth(250);
    for (const auto& [label, name] : {std::pair(m_player, "player"),
                                      {m_score, "score"},
                                      {m_standing, "standing"},
                                      {m_played, "played"},
                                      {m_clock, "clock"}})
        label->setObjectName(name);
    m_title->setWordWrap(true);
    m_help->setWordWrap(true);
    QPushButton* back = iconButton("undo", tr("Back"));
    back->setObjectName("backToMenu");
    back->setFocusPolicy(Qt::NoFocus);
    connect(back, &QPushButton::clicked, this, &ArcadePanel::backRequested);

    auto* times = new QFormLayout;
    times->addRow(plainLabel(tr("Played"), "muted"), m_played);
    times->addRow(plainLabel(tr("Clock"), "muted"), m_clock);
    auto* next = new QHBoxLayout;
    for (QLabel*& label : m_next)
        next->addWidget(label = plainLabel());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 20, 20, 16);
    column->setSpacing(4);
    column->addWidget(m_title);
    column->addWidget(m_player);
    column->addSpacing(12);
    column->addWidget(plainLabel(tr("Score"), "muted"));
    column->addWidget(m_score);
    column->addWidget(m_standing);
    column->addSpacing(12);
    column->addLayout(times);
    column->addSpacing(12);
    column->addWidget(m_nextHeading);
    column->addLayout(next);
    column->addStretch();
    column->addWidget(m_help);
    column->addSpacing(8);
    column->addWidget(back);
    hide();
}

void ArcadePanel::showLevel(const LevelSchema& level, const QString& title, const QString& playerName)
{
    setVisible(isArcade(level));
    m_title->setText(title.left(60));
    m_player->setText(playerName);
    m_player->setHidden(playerName.isEmpty());
    m_shownVariants = {-1};
}

void ArcadePanel::showHelp(const LevelSchema& level, const KeyBindings& keys)
{
    const QString hint = hintWithBoundKeys(level.hint(), keys).simplified().left(160);
    m_help->setText((hint + "\n\n" + keys.describeControls(*findKind(level))).trimmed());
}

void ArcadePanel::showState(const Session& session, int bestScore)
{
    if (isHidden())
        return;
    const Game& game = session.game();
    const int goal = optionValue(session.level(), u"goal").toInt();
    m_score->setText(goal > 0 ? tr("%1 / %2").arg(game.score()).arg(goal) : QString::number(game.score()));
    QStringList standing{tr("Best %1").arg(bestScore)};
    for (const Counter& counter : game.counters())
        standing.append(counter.label.text() + u' ' + QString::number(counter.value));
    m_standing->setText(standing.join(u"     "));
    m_played->setText(formatMinutes(session.ticks()));
    m_clock->setText(QTime::currentTime().toString(u"hh:mm:ss"));

    const QList<Tally> upcoming = game.upcoming();
    QList<int> variants;
    for (const Tally& tally : upcoming)
        variants.append(tally.variant);
    if (std::exchange(m_shownVariants, variants) == variants)
        return;
    m_nextHeading->setHidden(upcoming.isEmpty());
    for (int place = 0; place < std::ssize(m_next); ++place)
        m_next.at(place)->setPixmap(place < upcoming.size()
                                        ? tallyPixmap(session.level(), *m_themes, upcoming[place], {64, 72})
                                        : QPixmap());
}

} // namespace tilecade
