#pragma once

#include "play/session.h"
#include "render/theme_library.h"
#include "storage/key_bindings.h"

#include <QFrame>

class QLabel;

namespace tilecade {

/// mm:ss
QString formatMinutes(int ticks);

/// Beside an arcade game: the score, the times and what comes next. Hidden for other games.
class ArcadePanel : public QFrame {
    Q_OBJECT

public:
    explicit ArcadePanel(ThemeLibrary& themes, QWidget* parent = nullptr);

    void showLevel(const LevelSchema& level, const QString& title, const QString& playerName);
    /// The level's hint and the game's controls.
    void showHelp(const LevelSchema& level, const KeyBindings& keys);
    void showState(const Session& session, int bestScore);

signals:
    void backRequested();

private:
    ThemeLibrary* m_themes;
    QLabel* m_title;
    QLabel* m_player;
    QLabel* m_score;
    QLabel* m_standing;
    QLabel* m_played;
    QLabel* m_clock;
    QLabel* m_nextHeading;
    QLabel* m_help;
    std::array<QLabel*, 3> m_next{};
    QList<int> m_shownVariants;
};

} // namespace tilecade
