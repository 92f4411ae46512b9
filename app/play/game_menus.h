#pragma once

#include "play/menu_overlay.h"
#include "play/route_finder.h"

namespace tilecade {

class GameScreen;

/// What the game screen's menus offer: the pause menu, the end of a test-play, and "Show me how".
class GameMenus : public QObject {
    Q_OBJECT

public:
    /// Becomes a child of the screen.
    explicit GameMenus(GameScreen& screen);

    void openPause();
    void openWin();
    void cancelSearch() { m_finder.cancel(); }

private:
    QString pauseText() const;
    QList<MenuOverlay::Item> replayItems();
    MenuOverlay::Item leaveItem() const;
    void showHow();

    GameScreen* m_screen;
    RouteFinder m_finder;
};

} // namespace tilecade
