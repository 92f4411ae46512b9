#pragma once

#include "analysis/background_job.h"
#include "play/menu_overlay.h"

namespace tilecade {

class GameScreen;

/// What the game screen's menus offer: the pause menu, the end of a game, and "Show me how".
class GameMenus : public QObject {
    Q_OBJECT

public:
    /// Becomes a child of the screen.
    explicit GameMenus(GameScreen& screen);

    void openPause();
    /// After a win or a loss.
    void openEnd();
    void cancelSearch() { m_finder.cancel(); }

private:
    QString pauseText() const;

    QList<MenuOverlay::Item> replayItems();
    MenuOverlay::Item leaveItem() const;
    void showHow();

    GameScreen* m_screen;
    BackgroundJob m_finder;
};

} // namespace tilecade
