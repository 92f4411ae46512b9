#pragma once

#include "online/connect_page.h"
#include "play/game_screen.h"
#include "storage/library.h"

#include <memory>

class QStackedWidget;

namespace tilecade {

class LobbyPage;
class OnlineScreen;

/// A network session and its screens: where to connect, the lobby and the game.
class OnlineFlow : public QObject {
    Q_OBJECT

public:
    OnlineFlow(ThemeLibrary& themes, Progress& progress, Settings& settings, QStackedWidget& pages);
    ~OnlineFlow() override;

    /// Of `levels`, those for several players are offered. A test-play does not count towards the progress.
    void host(const Pack& levels, int first, Occasion occasion);
    Occasion occasion() const { return m_occasion; }
    void join();
    /// Ends the session, unless the page is one of its own.
    void leaveFor(const QWidget& page);

    /// After the settings may have changed them.
    void takeUpKeys();

signals:
    void settingsRequested();
    void pageRequested(QWidget* page);
    void leaveRequested();
    void eventsHappened(const QString& game, std::span<const Event> events);

private:
    void connectNow();
    void showLobby();
    bool chooseLevel(int index);
    void startGame();
    void recordGame();
    void fallBack(const QString& message);

    Progress* m_progress;
    Settings* m_settings;
    ConnectPage* m_connect;
    LobbyPage* m_lobby;
    OnlineScreen* m_screen;
    std::unique_ptr<NetPlay> m_play;
    /// The host's; each has a name.
    Pack m_levels;
    int m_chosen = 0;
    Occasion m_occasion = Occasion::LevelList;
};

} // namespace tilecade
