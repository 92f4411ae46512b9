#pragma once

#include "play/menu_overlay.h"
#include "play/occasion.h"
#include "replay/replay.h"

#include <QFutureWatcher>

namespace tilecade {

class LocalSession;
class Progress;
class Settings;

/// The menus of a game on this computer: the pause menu, the end of a game, and "Show me how".
class GameMenus : public QObject {
    Q_OBJECT

public:
    /// Becomes a child of the overlay.
    GameMenus(MenuOverlay& overlay, Progress& progress, const Settings& settings);
    ~GameMenus() override { cancelSearch(); }

    /// The session must stay until the next.
    void setSession(const LocalSession& session, Occasion occasion, bool hasNextLevel);
    void openPause();
    /// After a win or a loss.
    void openEnd();
    /// Has the menu that is open name the keys as they are now.
    void refresh();
    void cancelSearch() { m_finder.cancel(); }

signals:
    void resumeRequested();
    void restartRequested();
    void skipRequested();
    void watchRequested(const tilecade::Result<tilecade::Replay>& replay);
    void ghostToggled();
    void editRequested();
    void shareRequested();
    void settingsRequested();
    void gameMenuRequested();
    void leaveRequested();

private:
    QString pauseText() const;
    QList<MenuOverlay::Item> replayItems();
    MenuOverlay::Item ghostItem();
    MenuOverlay::Item leaveItem();
    bool canShowHow() const;
    void showHow();
    void showRoute();

    MenuOverlay* m_overlay;
    Progress* m_progress;
    const Settings* m_settings;
    const LocalSession* m_session = nullptr;
    Occasion m_occasion = Occasion::LevelList;
    bool m_hasNextLevel = false;
    QFutureWatcher<Result<Replay>> m_finder;
};

} // namespace tilecade
