#pragma once

#include "play/game_screen.h"
#include "storage/library.h"

namespace tilecade {

class EditorFlow;
class GameMenu;
class HomeScreen;
class Navigator;
class ResultsScreen;
class ShareFlow;
struct AppContext;

/// Playing a pack: a level's menu, the game, its results, the next level, and the victory after the last.
class LevelFlow : public QObject {
    Q_OBJECT

public:
    LevelFlow(AppContext& context, Navigator& navigator, EditorFlow& editing, ShareFlow& sharing);

    /// Stops at the game's menu only if the player has to choose something there.
    void playAtOnce(const LevelChoice& choice);

private:
    /// The round that the results screen shows.
    struct Round {
        GameScreen::Setup setup;
        Replay replay;
    };

    void connectHome(HomeScreen& home);
    void connectGame(GameScreen& game);
    void connectResults(ResultsScreen& results);

    /// Null if the level needs no menu, or has an error.
    GameMenu* menuFor(const LevelChoice& choice);
    void openMenu(GameMenu& menu, const LevelChoice& choice);
    /// By way of the game's menu, if it has one.
    void choose(const LevelChoice& choice);
    /// `setup` adds to the choice, and may have its level with other options.
    void play(const LevelChoice& choice, GameScreen::Setup setup);
    void watch(const LevelChoice& choice, const Replay& replay);
    /// `level` is the chosen one, perhaps with other options.
    void host(const LevelChoice& choice, const LevelSchema& level);
    void setCurrent(const LevelChoice& choice);

    void finishLevel();
    void playAgain();
    void playNext();
    void finishPack();
    void returnToMenu();
    void leaveGame();
    void editPlayedLevel();
    void sharePlayedLevel();

    AppContext* m_context;
    Navigator* m_navigator;
    EditorFlow* m_editing;
    ShareFlow* m_sharing;
    /// The level that is being set up or played, or was last.
    LevelChoice m_current;
    Round m_round;
    bool m_isWatchingRound = false;
};

} // namespace tilecade
