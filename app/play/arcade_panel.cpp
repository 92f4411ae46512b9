#include "play/arcade_panel.h"

#include "contract/shared_options.h"
#include "play/hud.h"
#include "play/pictures.h"
#include "storage/key_texts.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTime>

namespace tilecade {

QString formatMinutes(int ticks)
{
    const int seconds = ticks / ticksPerSecond;
    return QString::asprintf("%02d:%02d", seconds / 60, seconds % 60);
}

ArcadePanel::ArcadePanel(ThemeLibrary& themes, QWidget* parent)
    : QWidget(parent), m_themes(&themes), m_title(plainLabel({}, "hud")), m_player(plainLabel({}, "strong")),
      m_score(plainLabel({}, "score")), m_standing(plainLabel()), m_played(plainLabel({}, "hud")),
      m_clock(plainLabel({}, "muted")), m_help(plainLabel())
{
    setObjectName("arcadePanel");
    setFixedWidth(sideWidth);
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

    const auto rowOf = [](std::initializer_list<QWidget*> parts) {
        auto* row = new QHBoxLayout;
        for (QWidget* part : parts)
            row->addWidget(part, part == *std::rbegin(parts) ? 1 : 0);
        return row;
    };
    QLabel* watch = plainLabel();
    watch->setPixmap(namedIcon("clock").pixmap(24));
    m_played->setAccessibleName(tr("Played"));
    m_clock->setAccessibleName(tr("Clock"));
    m_clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_score->setAccessibleName(tr("Score"));
    for (QLabel*& label : m_next)
        label = plainLabel();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 14, 14, 14);
    column->setSpacing(6);
    addPlate({rowOf({m_title}), rowOf({m_player}), rowOf({m_score}), rowOf({m_standing})});
    addPlate({rowOf({watch, m_played, m_clock})});
    m_nextPlate =
        addPlate({rowOf({plainLabel(tr("Next"), "muted")}), rowOf({m_next[0], m_next[1], m_next[2]})});
    m_helpPlate = addPlate({rowOf({m_help})});
    column->addWidget(back);
    column->addStretch();
    m_player->hide();
    hide();
}

QWidget* ArcadePanel::addPlate(const QList<QLayout*>& rows)
{
    auto* plate = new QWidget;
    plate->setAttribute(Qt::WA_StyledBackground);
    plate->setProperty("role", "plate");
    auto* column = new QVBoxLayout(plate);
    column->setContentsMargins(14, 8, 14, 8);
    column->setSpacing(0);
    for (QLayout* row : rows) {
        row->setSpacing(7);
        column->addLayout(row);
    }
    layout()->addWidget(plate);
    return plate;
}

void ArcadePanel::setHelpShown(bool isShown)
{
    m_helpPlate->setVisible(isShown);
}

void ArcadePanel::showLevel(const LevelSchema& level, const QString& title)
{
    m_level = level;
    m_goal = valueIfListed(shared_options::goal, level).value_or(0);
    setVisible(traitsOf(level).hud == PlayTraits::Hud::ScorePanel);
    m_title->setText(title.left(60));
    m_shownVariants.reset();
}

void ArcadePanel::setPlayerName(const QString& name)
{
    m_player->setText(name);
    m_player->setHidden(name.isEmpty());
}

void ArcadePanel::showHelp(const LevelSchema& level, const KeyBindings& keys)
{
    const QString hint = hintAsShown(hintWithBoundKeys(level.hint(), keys), 160);
    m_help->setText(hint.isEmpty() ? keys.describeControls(*findKind(level)) : hint);
}

void ArcadePanel::showState(const StageFrame& frame)
{
    if (isHidden())
        return;
    const Game& game = frame.game;
    m_score->setText(m_goal > 0 ? tr("%1 / %2").arg(game.score()).arg(m_goal)
                                : QString::number(game.score()));
    QStringList standing;
    if (m_bestScore)
        standing.append(tr("Best %1").arg(*m_bestScore));
    for (const Counter& counter : game.counters())
        standing.append(counter.label.text() + u' ' + QString::number(counter.value));
    m_standing->setText(standing.join(u"     "));
    m_played->setText(formatMinutes(frame.ticks));
    m_clock->setText(QTime::currentTime().toString(u"hh:mm:ss"));

    const QList<Tally> upcoming = game.upcoming();
    QList<int> variants;
    for (const Tally& tally : upcoming)
        variants.append(tally.variant);
    if (std::exchange(m_shownVariants, variants) == variants)
        return;
    m_nextPlate->setHidden(upcoming.isEmpty());
    for (int place = 0; place < std::ssize(m_next); ++place)
        m_next.at(place)->setPixmap(
            place < upcoming.size() ? tallyPixmap(m_level, *m_themes, upcoming[place], {64, 72}) : QPixmap());
}

} // namespace tilecade
