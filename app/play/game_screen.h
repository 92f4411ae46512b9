#pragma once

#include "input/keyboard.h"
#include "play/game_loop.h"
#include "play/session.h"
#include "storage/settings.h"

#include <QWidget>

namespace tilecade {

class ArcadePanel;
class GameMenus;
class MenuOverlay;
class ReplayBar;
class Stage;

enum class Occasion {
    /// Runs count, and a win goes on to the next level.
    LevelList,
    /// From the editor: nothing counts, and Esc goes back.
    TestPlay,
    /// A replay file's own level: nothing counts.
    ReplayFile,
};

/// Plays or shows one level at a time. What comes after it is for whoever started it to say.
class GameScreen : public QWidget {
    Q_OBJECT

public:
    struct Setup {
        LevelSchema level;
        QString title;
        Occasion occasion = Occasion::LevelList;
        bool hasNextLevel = false;
        /// Opens by showing this, and leaves when it is closed.
        std::optional<Replay> replay = std::nullopt;

        // For an arcade game.
        QString playerName = {};
        /// A loss starts a fresh round, and not the results.
        bool respawns = false;
        /// The score to beat, where that is not the level's high score.
        std::optional<int> bestScore = std::nullopt;

        /// On this computer.
        int players = 1;
    };

    GameScreen(ThemeLibrary& themes, Progress& progress, Settings& settings, QWidget* parent = nullptr);

    /// Changes nothing if the level has an error.
    Result<> start(const Setup& setup);
    /// Stops the clock and files the attempt in hand.
    void stop();
    /// Opens the pause menu, or holds a replay.
    void pause();

    /// Null before the first start().
    const Session* session() const { return m_session.get(); }
    Occasion occasion() const { return m_setup.occasion; }
    const Setup& setup() const { return m_setup; }
    bool isRunning() const { return m_loop.isRunning(); }
    /// Runs one tick, as the loop does.
    void step();

signals:
    /// A listed level was won, or a round of an arcade game is over, and its ending has played.
    void completed();
    /// After each tick that is shown.
    void eventsHappened(const QString& game, std::span<const Event> events);
    void settingsRequested();
    void skipRequested();
    void editRequested();
    void leaveRequested();
    /// Back to the game's own menu.
    void menuRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    /// Tab is a key like any other.
    bool focusNextPrevChild(bool /*next*/) override { return false; }

private:
    friend class GameMenus;

    int highScore();
    void resume();
    void takeUpKeys();
    void hold();
    void restart();
    /// After the game was changed for another, or for another moment of it.
    void showGame();
    void present();
    bool hasLives() const;
    bool isOutOfLives() const;
    /// The game has ended in a way that leaves it to the player what comes next.
    bool isOverAndWaiting() const;
    bool announcesWin() const;
    bool isShowingWin() const;
    void announceWin();
    void finishLevel();

    // game_screen_replay.cpp: watching a replay.
    void connectReplayBar();
    void watch(const Result<Replay>& replay);
    void seek(int tick);
    void finishSeek();
    bool hasReplayEnded() const;
    void presentReplayState();
    void takeOver();
    void saveReplay();
    void closeReplay();

    ThemeLibrary* m_themes;
    Progress* m_progress;
    Settings* m_settings;
    Setup m_setup;
    std::unique_ptr<Session> m_session;
    GameLoop m_loop;
    KeyBindings m_keys;
    Keyboard m_keyboard;
    QPoint m_swipeStart;
    /// On the way to the next level, which may pass through its menu, the news of the win is kept.
    bool m_isGoingOn = false;
    bool m_takesOverAfterSeek = false;

    Stage* m_stage;
    ArcadePanel* m_panel;
    MenuOverlay* m_overlay;
    ReplayBar* m_replayBar;
    GameMenus* m_menus;
};

} // namespace tilecade
