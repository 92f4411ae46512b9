#pragma once

#include "play/menu_overlay.h"
#include "play/occasion.h"
#include "replay/replay.h"

#include <QFutureWatcher>

namespace tilecade {

class LocalSession;
class Progress;
class Settings;
class ThemeLibrary;

/// The menus of a game on this computer: the pause menu, the result card, and "Show me how".
class GameMenus : public QObject {
    Q_OBJECT

public:
    /// Where a level stands among others.
    struct Place {
        Occasion occasion = Occasion::LevelList;
        bool hasNextLevel = false;
        bool hasSetUp = false;
        /// The level's title, its pack's and its author.
        QString credit = {};
    };

    /// Becomes a child of the overlay.
    GameMenus(MenuOverlay& overlay, Progress& progress, const Settings& settings, ThemeLibrary& themes);
    ~GameMenus() override { cancelSearch(); }

    /// The session must stay until the next.
    void setSession(const LocalSession& session, const Place& place);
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
    QString headline() const;
    /// What the run has achieved, or why it does not count. It may be empty.
    QString remark() const;
    QList<MenuOverlay::Item> resultItems();
    QList<MenuOverlay::Item> replayItems();
    MenuOverlay::Item ghostItem();
    MenuOverlay::Item leaveItem();
    bool canShowHow() const;
    void showHow();
    void showRoute();

    MenuOverlay* m_overlay;
    Progress* m_progress;
    const Settings* m_settings;
    ThemeLibrary* m_themes;
    const LocalSession* m_session = nullptr;
    Place m_place;
    QFutureWatcher<Result<Replay>> m_finder;
};

} // namespace tilecade
