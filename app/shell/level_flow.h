#pragma once

#include "play/game_screen.h"
#include "storage/library.h"

namespace tilecade {

class EditorFlow;
class GameMenu;
class HomeScreen;
class Navigator;

class ShareFlow;
struct AppContext;

/// Playing a pack: a level's set-up, the game, the next level, and the victory after the last.
class LevelFlow : public QObject {
    Q_OBJECT

public:
    LevelFlow(AppContext& context, Navigator& navigator, EditorFlow& editing, ShareFlow& sharing);

    /// With the settings that the player chose last.
    void playAtOnce(const LevelChoice& choice);

private:
    void connectHome(HomeScreen& home);
    void connectGame(GameScreen& game);

    /// Null if the level needs no menu, or has an error.
    GameMenu* menuFor(const LevelChoice& choice);
    /// Shows the game's set-up screen, or else plays.
    void setUp(const LevelChoice& choice);

    /// `setup` adds to the choice, and may have its level with other options.
    void play(const LevelChoice& choice, GameScreen::Setup setup);
    void watch(const LevelChoice& choice, const Replay& replay);
    /// `level` is the chosen one, perhaps with other options.
    void host(const LevelChoice& choice, const LevelSchema& level);
    void setCurrent(const LevelChoice& choice);

    void playNext();
    void finishPack();
    void returnToMenu();
    static QString creditOf(const LevelChoice& choice);
    void leaveGame();
    void editPlayedLevel();
    void sharePlayedLevel();

    AppContext* m_context;
    Navigator* m_navigator;
    EditorFlow* m_editing;
    ShareFlow* m_sharing;
    /// The level that is being set up or played, or was last.
    LevelChoice m_current;
    /// The next level is being started from the last.
    bool m_isGoingOn = false;
};

} // namespace tilecade
