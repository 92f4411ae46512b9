#pragma once

#include "input/keyboard.h"
#include "net/net_play.h"
#include "play/game_loop.h"
#include "play/menu_overlay.h"

#include <QPointer>
#include <QWidget>

namespace tilecade {

class Stage;
class ThemeLibrary;

/// Plays a network game. It cannot pause, so the game goes on under its menu.
class OnlineScreen : public QWidget {
    Q_OBJECT

public:
    explicit OnlineScreen(ThemeLibrary& themes);

    /// The game has just started.
    void start(NetPlay& play, bool hasNextLevel, const KeyBindings& keys);
    void setKeys(const KeyBindings& keys);
    void stop();
    void announce(const QString& news);
    /// Also on the results, where no frames are drawn.
    void showLinkState(const std::optional<net::Loading>& loading);

signals:
    void settingsRequested();
    void eventsHappened(const QString& game, std::span<const Event> events);
    void restartRequested();
    void nextRequested();
    void lobbyRequested();
    void leaveRequested();

protected:
    bool event(QEvent* event) override
    {
        return m_keyboard.overrideShortcut(*event) || QWidget::event(event);
    }
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* /*event*/) override { m_keyboard.releaseAll(); }
    bool focusNextPrevChild(bool /*next*/) override { return false; } // Tab is a key like any other.

private:
    /// Null while there is none to show.
    const Game* game() const { return m_play ? m_play->game() : nullptr; }
    void step();
    void present();
    QString prompt() const;
    void closeMenu();
    QList<MenuOverlay::Item> hostItems(const QString& again);
    void openMenu();
    void openEnd();

    QPointer<NetPlay> m_play;
    bool m_hasNextLevel = false;
    LevelSchema m_level;
    Qt::Key m_menuKey = Qt::Key_P;
    QStringList m_names;
    int m_ticks = 0;
    bool m_hasEnded = false;
    std::optional<net::Loading> m_loading;
    GameLoop m_loop;
    Keyboard m_keyboard;
    Stage* m_stage;
    MenuOverlay* m_overlay;
};

} // namespace tilecade
