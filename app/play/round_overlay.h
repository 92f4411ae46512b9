#pragma once

#include "play/stage_frame.h"
#include "schema/level_schema.h"

#include <QWidget>

class QLabel;

namespace tilecade {

class ThemeLibrary;

/// What stands over the middle of a game around its rounds: the countdown, and a match's scoreboard.
class RoundOverlay : public QWidget {
    Q_OBJECT
public:
    /// For each of the countdown's three numbers.
    static constexpr int countTicks = ticksPerSecond * 2 / 3;
    static constexpr int countdownTicks = 3 * countTicks;

    RoundOverlay(ThemeLibrary& themes, QWidget* parent);

    void showLevel(const LevelSchema& level, const QStringList& names);
    void showState(const StageFrame& frame);

private:
    QWidget* createScoreCard(const Game& game, const MatchScore& score) const;

    ThemeLibrary* m_themes;
    LevelSchema m_level;
    QStringList m_names;
    QLabel* m_count;
    /// Null during a round.
    QWidget* m_scoreCard = nullptr;
    QList<int> m_shownWins;
};

} // namespace tilecade
