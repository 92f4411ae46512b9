#include "play/round_overlay.h"

#include "play/scoreboard.h"
#include "play/standing_card.h"
#include "ui/widgets.h"

#include <QLabel>
#include <QVBoxLayout>

namespace tilecade {

RoundOverlay::RoundOverlay(ThemeLibrary& themes, QWidget* parent)
    : QWidget(parent), m_themes(&themes), m_count(plainLabel({}, "countdown"))
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_count->setObjectName("countdown");
    m_count->setFixedSize(130, 130);
    m_count->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(this))->addWidget(m_count, 0, Qt::AlignCenter);
    hide();
}

void RoundOverlay::showLevel(const LevelSchema& level, const QStringList& names)
{
    m_level = level;
    m_names = names;
    delete std::exchange(m_scoreCard, nullptr);
}

void RoundOverlay::showState(const StageFrame& frame)
{
    const MatchScore score = frame.game.matchScore().value_or(MatchScore());
    const int ticksToGo =
        score.phase == MatchScore::Phase::Countdown ? score.ticksLeft : frame.countdownTicks;
    const bool counts = ticksToGo > 0 && ticksToGo <= countdownTicks && frame.isRunning;
    m_count->setNum((ticksToGo - 1) / countTicks + 1);
    m_count->setVisible(counts);

    // A rollback may change who won the round.
    const bool showsScores = score.phase == MatchScore::Phase::Scoreboard;
    if (!showsScores || score.wins != m_shownWins)
        delete std::exchange(m_scoreCard, nullptr);
    if (showsScores && !m_scoreCard) {
        m_shownWins = score.wins;
        m_scoreCard = createScoreCard(frame.game, score);
        static_cast<QVBoxLayout*>(layout())->addWidget(m_scoreCard, 0, Qt::AlignCenter);
    }
    setVisible(counts || showsScores);
}

QWidget* RoundOverlay::createScoreCard(const Game& game, const MatchScore& score) const
{
    const QList<Standing> standings = game.standings();
    QLabel* headline = elidingLabel("title");
    headline->setObjectName("roundHeadline");
    headline->setText(tr("Round %1: a draw").arg(score.round));
    if (score.roundWinner) {
        const Standing& winner = standings.at(*score.roundWinner);
        headline->setText(
            tr("Round %1: %2")
                .arg(QString::number(score.round),
                     m_names.value(winner.player.value_or(-1), StandingCard::usualName(winner))));
    }
    auto* card = new QFrame;
    card->setProperty("role", "card");
    card->setFixedWidth(500);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(28, 16, 28, 22);
    column->addWidget(headline);
    column->addWidget(new Scoreboard(m_level, *m_themes, standings, score, m_names));
    return card;
}

} // namespace tilecade
