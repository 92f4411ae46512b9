#pragma once

#include "cli/command_line.h"
#include "play/game_screen.h"
#include "storage/library.h"
#include "storage/settings.h"
#include "window/symbol_map_offer.h"

#include <QStackedWidget>

namespace tilecade {

class AchievementsScreen;
class AchievementToast;
class ArcadeFlow;
class EditorWindow;
class HomeScreen;
class OnlineFlow;
class VictoryScreen;

/// The program's one window. It owns the screens and decides which follows which.
class MainWindow : public QStackedWidget {
    Q_OBJECT

public:
    explicit MainWindow(const UserFolders& folders);
    ~MainWindow() override;

    const Settings& settings() const { return m_settings; }

    /// Goes to the first screen, then reports damaged files and offers unsaved work from an earlier run.
    void start(const WindowRequest& request);
    /// A pack or a replay. A pack opens in the editor if that is showing.
    void openFile(const QString& path);
    /// Writes unsaved work for recovery, and the settings, without a question or an event loop.
    void backUp();
    /// For an end that leaves no time to ask: files the run in hand too.
    void prepareForTermination();

signals:
    /// In the game that is showing, after each tick.
    void eventsHappened(const QString& game, std::span<const Event> events);
    void soundSettingsChanged();
    void achievementEarned();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void createScreens();
    void deleteScreens();
    /// In the language and look that the settings now have. The editor keeps its work.
    void renewScreens();
    void showSettings();
    void connectHome();
    void connectGame();
    /// Made when first needed, which keeps it out of the start-up time.
    EditorWindow& editor();
    OnlineFlow& online();
    void showPage(QWidget& page);
    void updateTitle();
    void toggleFullScreen();
    void pauseGame();
    void showHome();
    void showAchievements();
    void announceAchievement(const QString& id);

    // main_window_exit.cpp: what is kept when the program ends.
    void storeLayout();

    // main_window_files.cpp: what a named, opened or dropped file leads to.
    void showFirstScreen(const WindowRequest& request);
    bool canPlayAtOnce(const WindowRequest& request);
    ListedPack packAt(const QString& path);
    /// Offers to map its symbols, which makes a copy among the user's packs.
    ListedPack withOurSymbols(const ListedPack& pack, MapOffer when);
    void selectPack(const ListedPack& pack);
    void refuseFile(const QString& reason);
    void watchFile(const QString& path);

    // main_window_levels.cpp: from one level to the next, and between playing and editing.
    /// By way of the game's own menu, if it has one.
    void choose(const LevelChoice& choice);
    /// `setup` adds to the choice, and may have its level with other options.
    void play(const LevelChoice& choice, GameScreen::Setup setup);
    /// `level` is the chosen one, perhaps with other options.
    void host(const LevelChoice& choice, const LevelSchema& level);
    static std::optional<int> nextPlayable(const LevelChoice& after);
    void goOn();
    void leaveGame();
    void edit(const LevelChoice& choice);
    void testPlay(const LevelSchema& level, const std::optional<Replay>& replay, int players = 1);

    UserFolders m_folders;
    Settings m_settings;
    Progress m_progress;
    Library m_library;
    ThemeLibrary m_themes;
    /// The level last played or edited, which the level list returns to.
    LevelChoice m_place;

    HomeScreen* m_home = nullptr;
    GameScreen* m_game = nullptr;
    VictoryScreen* m_victory = nullptr;
    ArcadeFlow* m_arcade = nullptr;
    EditorWindow* m_editor = nullptr;
    std::unique_ptr<OnlineFlow> m_online;

    AchievementsScreen* m_achievements = nullptr;
    AchievementToast* m_toast = nullptr;
};

} // namespace tilecade
