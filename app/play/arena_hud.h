#pragma once

#include "play/stage_frame.h"
#include "schema/level_schema.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace tilecade {

class Plate;
class StandingCard;
class ThemeLibrary;

/// The columns on both sides of an arena: its status, and the level's name and hint. Hidden for a game with
/// another kind of HUD.
class ArenaHud : public QWidget {
    Q_OBJECT

public:
    /// What the board has to leave free on each side.
    static constexpr int sideWidth = 216;

    explicit ArenaHud(QWidget* parent = nullptr);

    /// Players without a name are called by their number.
    void showLevel(const LevelSchema& level, const Game& game, const QString& title, ThemeLibrary& themes,
                   const QStringList& names = {});
    void showState(const StageFrame& frame);

    /// Where the game cannot pause, the button is called Menu.
    void setPausable(bool isPausable);

signals:

    void pauseRequested();

private:
    QVBoxLayout* m_status;
    QList<Plate*> m_counters;
    QList<StandingCard*> m_standings;
    Plate* m_time;
    QLabel* m_title;
    QLabel* m_hint;
    QPushButton* m_pause;
};

} // namespace tilecade
