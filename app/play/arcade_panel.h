#pragma once

#include "play/stage_frame.h"
#include "render/theme_library.h"
#include "schema/level_schema.h"
#include "storage/key_bindings.h"

#include <QFrame>

class QLabel;

namespace tilecade {

/// mm:ss
QString formatMinutes(int ticks);

/// Beside the board: the score, the times and what comes next. Hidden for a game with another kind of HUD.
class ArcadePanel : public QFrame {
    Q_OBJECT

public:
    explicit ArcadePanel(ThemeLibrary& themes, QWidget* parent = nullptr);

    void showLevel(const LevelSchema& level, const QString& title);
    void setPlayerName(const QString& name);
    void setBestScore(std::optional<int> score) { m_bestScore = score; }
    /// The level's hint and the game's controls.
    void showHelp(const LevelSchema& level, const KeyBindings& keys);
    void showState(const StageFrame& frame);

signals:
    void backRequested();

private:
    ThemeLibrary* m_themes;
    LevelSchema m_level;
    /// 0 for none.
    int m_goal = 0;
    std::optional<int> m_bestScore;
    QLabel* m_title;
    QLabel* m_player;
    QLabel* m_score;
    QLabel* m_standing;
    QLabel* m_played;
    QLabel* m_clock;
    QLabel* m_nextHeading;
    QLabel* m_help;
    std::array<QLabel*, 3> m_next{};
    std::optional<QList<int>> m_shownVariants;
};

} // namespace tilecade
