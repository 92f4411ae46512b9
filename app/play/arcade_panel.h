#pragma once

#include "play/stage_frame.h"
#include "render/theme_library.h"
#include "schema/level_schema.h"
#include "storage/key_bindings.h"

#include <QWidget>

class QLabel;
class QLayout;

namespace tilecade {

/// mm:ss
QString formatMinutes(int ticks);

/// Beside the board: the score, the times and what comes next. Hidden for a game with another kind of HUD.
class ArcadePanel : public QWidget {
    Q_OBJECT

public:
    /// What the board has to leave free.
    static constexpr int sideWidth = 256;

    explicit ArcadePanel(ThemeLibrary& themes, QWidget* parent = nullptr);

    void showLevel(const LevelSchema& level, const QString& title);
    void setPlayerName(const QString& name);
    void setBestScore(std::optional<int> score) { m_bestScore = score; }
    /// The level's hint and the game's controls.
    void showHelp(const LevelSchema& level, const KeyBindings& keys);
    /// It gives way to the on-screen controls.
    void setHelpShown(bool isShown);
    void showState(const StageFrame& frame);

signals:
    void backRequested();

private:
    QWidget* addPlate(const QList<QLayout*>& rows);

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
    QWidget* m_nextPlate = nullptr;
    QWidget* m_helpPlate = nullptr;
    QLabel* m_help;
    std::array<QLabel*, 3> m_next{};
    std::optional<QList<int>> m_shownVariants;
};

} // namespace tilecade
