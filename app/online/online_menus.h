#pragma once

#include "netplay/loading.h"
#include "play/menu_overlay.h"
#include "schema/level_schema.h"

#include <memory>
#include <optional>

namespace tilecade {

class NetworkSession;
class PlayScreen;
class Progress;

/// What the play screen says and offers in a network game: the state of the link, the menu and the results.
class OnlineMenus : public QObject {
    Q_OBJECT

public:
    /// Becomes a child of the screen.
    OnlineMenus(PlayScreen& screen, const Progress& progress);

    /// The one on the screen.
    void setSession(std::shared_ptr<const NetworkSession> session, bool hasNextLevel);
    void announce(const QString& news);
    /// Also on the results, where no frames are drawn.
    void showLinkState(const std::optional<net::Loading>& loading);

signals:
    void settingsRequested();
    void restartRequested();
    void nextRequested();
    void lobbyRequested();
    void leaveRequested();
    void shareRequested(const LevelSchema& level);

private:
    QString prompt() const;
    QList<MenuOverlay::Item> hostItems(const QString& again);
    void openMenu();
    void openResults();

    PlayScreen* m_screen;
    const Progress* m_progress;
    std::shared_ptr<const NetworkSession> m_session;
    bool m_hasNextLevel = false;
    bool m_hasEnded = false;
    std::optional<net::Loading> m_loading;
};

} // namespace tilecade
