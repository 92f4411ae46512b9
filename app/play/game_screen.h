#pragma once

#include "play/local_session.h"
#include "play/occasion.h"
#include "play/play_screen.h"
#include "storage/settings.h"

namespace tilecade {

class GameMenus;
class ReplayViewer;

/// The play screen with a level on this computer: it pauses, restarts and ends the attempts, and opens
/// replays. What comes after the level is for whoever started it to say.
class GameScreen : public PlayScreen {
    Q_OBJECT

public:
    struct Setup {
        LevelSchema level;
        QString title;
        Occasion occasion = Occasion::LevelList;
        bool hasNextLevel = false;
        /// Opens by showing this, and leaves when it is closed.
        std::optional<Replay> replay = std::nullopt;

        // For a game that is played for points.
        QString playerName = {};
        /// A loss starts a fresh round, and not the results.
        bool respawns = false;
        /// The score to beat, where that is not the level's high score.
        std::optional<int> bestScore = std::nullopt;

        /// On this computer.
        int players = 1;
        /// The run that came with a friend's level.
        std::optional<Replay> makerRun = std::nullopt;
        /// For the result card.
        QString credit = {};
        /// The game has a set-up screen to go back to.
        bool hasSetUp = false;
        /// The same players have just played another level, and need not be told who is who.
        bool followsAnother = false;
    };

    GameScreen(ThemeLibrary& themes, Progress& progress, Settings& settings, QWidget* parent = nullptr);

    /// Changes nothing if the level has an error.
    Result<> start(const Setup& setup);
    /// Stops the clock and files the attempt in hand.
    void stop();
    /// Opens the pause menu, or holds a replay.
    void pause();

    /// Null before the first start().
    const LocalSession* session() const { return m_local.get(); }
    Occasion occasion() const { return m_setup.occasion; }
    const Setup& setup() const { return m_setup; }

signals:
    /// In quick play: a listed level was won, and its ending has played.
    void completed();
    void settingsRequested();
    void skipRequested();
    void editRequested();
    void shareRequested();
    void leaveRequested();
    /// Back to the game's own menu.
    void menuRequested();

private:
    void connectMenus();
    int highScore();
    void obey(Command command);
    void restart();
    /// Without a countdown.
    void respawn();
    void toggleGhost();
    void noteTakeOver();
    void closeReplay();

    void followAttempt();
    void raiseBestScore();
    bool announcesWin() const;
    void announceWin();
    void endAttempt();
    void finishLevel();

    Progress* m_progress;
    Settings* m_settings;
    Setup m_setup;
    std::shared_ptr<LocalSession> m_local;
    GameMenus* m_menus;
    ReplayViewer* m_replays;
    /// On the way to the next level, the news of the win is kept.
    bool m_keepsNews = false;
    /// The attempt has come to its result card.
    bool m_hasResult = false;
};

} // namespace tilecade
