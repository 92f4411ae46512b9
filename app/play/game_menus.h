#pragma once

#include "play/menu_overlay.h"
#include "replay/replay.h"

#include <QFutureWatcher>

namespace tilecade {

class GameScreen;

/// What the game screen's menus offer: the pause menu, the end of a game, and "Show me how".
class GameMenus : public QObject {
    Q_OBJECT

public:
    /// Becomes a child of the screen.
    explicit GameMenus(GameScreen& screen);
    ~GameMenus() override { cancelSearch(); }

    void openPause();
    /// After a win or a loss.
    void openEnd();
    /// Has the menu that is open name the keys as they are now.
    void refresh();
    void cancelSearch() { m_finder.cancel(); }

private:
    QString pauseText() const;

    QList<MenuOverlay::Item> replayItems();
    MenuOverlay::Item leaveItem() const;
    void showHow();
    void showRoute();

    GameScreen* m_screen;
    QFutureWatcher<Result<Replay>> m_finder;
};

} // namespace tilecade
