#pragma once

#include <QObject>

#include <map>
#include <memory>

class QStackedWidget;

namespace tilecade {

class AchievementsScreen;
class EditorWindow;
class FriendsPage;
class FrontDoor;
class GameMenu;
class GameScreen;
class HomeScreen;
class OnlineFlow;
class StartPage;
class VictoryScreen;
struct AppContext;
struct MenuType;

/// Owns the screens, and which one is up. Each is made when it is first asked for, and announced with a
/// signal, so that those who act on its requests can connect to it.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(AppContext& context, QStackedWidget& pages);
    ~Navigator() override;
    Q_DISABLE_COPY_MOVE(Navigator)

    /// For dialogs to open over.
    QWidget& window() const;

    GameScreen& game();
    GameMenu& menu(const MenuType& type);

    VictoryScreen& victory();
    EditorWindow& editor();
    OnlineFlow& online();
    /// Null until something has needed it.
    EditorWindow* existingEditor() const { return m_editor; }

    /// No screen has been shown yet.
    bool isBlank() const;
    bool isEditing() const;
    bool isTestPlaying() const;

    /// Ends the game or network session that belongs to another screen.
    void show(QWidget& screen);
    void showEditor();
    void showHome();
    void showFrontDoor();
    /// Where showHome() opens the level list.
    void setListPosition(const QString& packPath, int level);
    void showSettings();

    void pauseGame() const;
    /// Files the attempt in hand.
    void stopGame() const;

signals:
    void homeCreated(HomeScreen& home);
    void gameCreated(GameScreen& game);
    void menuCreated(GameMenu& menu);
    /// For the front door, and for the level list too.
    void startPageCreated(StartPage& page);
    void friendsCreated(FriendsPage& page);
    void victoryCreated(VictoryScreen& victory);
    void editorCreated(EditorWindow& editor);
    void onlineCreated(OnlineFlow& online);
    void screenShown();
    void soundSettingsChanged();
    void musicSettingsChanged();

private:
    /// All but the editor, which holds the user's work and so is never made anew.
    struct Screens {
        HomeScreen* home = nullptr;
        AchievementsScreen* achievements = nullptr;
        GameScreen* game = nullptr;
        std::map<const MenuType*, GameMenu*> menus;
        FrontDoor* door = nullptr;
        FriendsPage* friends = nullptr;
        VictoryScreen* victory = nullptr;
    };

    HomeScreen& home();
    void addStartPage(StartPage& page);
    void showFriends();
    void showAchievements(StartPage& from);
    bool hasUnsavedWork() const;
    bool isShowing(const QWidget* screen) const;
    void deleteScreens();
    /// In the language and look that the settings now have.
    void renewScreens();

    AppContext* m_context;
    QStackedWidget* m_pages;
    /// A stack shows the first page that it is given, ready or not.
    QWidget* m_blank;
    Screens m_screens;
    EditorWindow* m_editor = nullptr;
    std::unique_ptr<OnlineFlow> m_online;
    QString m_listedPack;
    int m_listedLevel = 0;
};

} // namespace tilecade
