#pragma once

#include "contract/game.h"
#include "online/connect_page.h"
#include "play/occasion.h"
#include "replay/replay.h"
#include "storage/library.h"
#include "storage/progress.h"
#include "storage/settings.h"

#include <QTimer>

#include <memory>

class QStackedWidget;

namespace tilecade {

class AchievementTracker;
class GamePreparer;
class LevelOffer;
class LobbyPage;
class OnlineMenus;
class PlayScreen;
class RunRecorder;

/// A network session and its screens: where to connect, the lobby and the game.
class OnlineFlow : public QObject {
    Q_OBJECT

public:
    OnlineFlow(ThemeLibrary& themes, Progress& progress, Settings& settings, QStackedWidget& pages);
    ~OnlineFlow() override;

    /// Of `levels`, those for several players are offered. A test-play does not count towards the progress.
    /// `others` are there to switch to.
    void host(const Pack& levels, int first, Occasion occasion, const Pack& others = {});
    Occasion occasion() const { return m_occasion; }
    /// Without a game, it asks for an address.
    void join(const std::optional<net::NearbyGame>& game);
    /// Ends the session, unless the page is one of its own.
    void leaveFor(const QWidget& page);

    /// After the settings may have changed them.
    void takeUpKeys();

signals:
    void settingsRequested();
    void pageRequested(QWidget* page);
    void leaveRequested();
    void shareRequested(const LevelSchema& level);
    void eventsHappened(const QString& game, std::span<const Event> events);

private:
    void connectNow();
    void endSession();
    void showLobby();
    void showLevels();
    void takeLevel(const net::SharedLevel& level);
    void refuseLevel(const QString& message);
    /// The game starts as soon as it is prepared.
    void requestStart();
    /// After any change of the session, and when a worker is done.
    void refresh();
    void showGame();
    void recordGame();
    void fileAchievements();
    void fallBack(const QString& message);

    Progress* m_progress;
    Settings* m_settings;
    ConnectPage* m_connect;
    LobbyPage* m_lobby;
    PlayScreen* m_screen;
    OnlineMenus* m_menus;
    std::unique_ptr<NetPlay> m_play;
    /// Null unless this computer hosts, and wants to be found.
    std::unique_ptr<net::Announcer> m_announcer;
    /// Null for a guest.
    std::unique_ptr<LevelOffer> m_offer;
    std::unique_ptr<GamePreparer> m_preparer;
    std::unique_ptr<RunRecorder> m_recorder;
    bool m_isStartRequested = false;
    /// Runs while a worker's job is too young to be worth a notice.
    QTimer m_noticeDelay;
    bool m_isPreparing = false;
    /// Of the running game. Null for a test-play.
    std::unique_ptr<AchievementTracker> m_tracker;
    /// So that rejoining a game that has ended does not count it again.
    std::optional<Replay> m_recorded;
    Occasion m_occasion = Occasion::LevelList;
};

} // namespace tilecade
