#pragma once

#include "input/keyboard.h"
#include "play/game_loop.h"
#include "play/session.h"
#include "play/stage.h"

#include <QWidget>

class QGridLayout;

namespace tilecade {

class ArcadePanel;
class MenuOverlay;
class OnScreenControls;
class ReadyCard;
class Settings;

/// Shows any Session, runs its clock and steers it by keys, gamepads, mouse and touch. What its menus offer,
/// and what follows a game, is for its owner to say.
class PlayScreen : public QWidget {
    Q_OBJECT

public:
    /// What a player asks for besides steering.
    enum class Command { Escape, Pause, Restart, ToggleGhost };

    /// What comes before a game's first tick.
    enum class Intro {
        Countdown, ///< If the game moves by itself, or others play elsewhere.
        Ready,     ///< Who is who, and then that.
    };

    PlayScreen(ThemeLibrary& themes, const Settings& settings, QWidget* parent = nullptr);

    /// Its clock runs from the next resume().
    void setSession(std::shared_ptr<Session> session, const QString& title, const Stage::Cast& cast = {});
    /// Stops the clock and lets go of the session.
    void clearSession();

    /// As resume(), after an intro, unless the settings turn those off.
    void begin(Intro intro);
    /// Null without a session.
    const LevelSchema* level() const { return m_session ? &m_session->level() : nullptr; }
    /// Closes the menu and runs the clock.
    void resume();
    /// Stops the clock and lets go of the keys.
    void hold();
    bool isRunning() const { return m_loop.isRunning(); }
    bool isCountingDown() const { return m_countdownTicks > 0; }
    void setSpeed(double speed) { m_loop.setSpeed(speed); }
    /// Runs one tick, as the loop does.
    void step();
    /// Draws a frame, as the loop does.
    void present();
    /// Forgets the camera and the effects, after the game was changed for another or for another moment of
    /// it.
    void resetView();
    /// After the key bindings, or the number of players, have changed.
    void takeUpKeys();

    ThemeLibrary& themes() const { return *m_themes; }
    Hud& hud() const { return m_stage->hud(); }
    ArcadePanel& scorePanel() const { return *m_panel; }
    MenuOverlay& menu() const { return *m_menu; }
    void closeMenu();
    /// Puts a widget below the game, where the menu does not cover it.
    void addFooter(QWidget* footer);

signals:
    /// After each tick that is shown.
    void eventsHappened(const QString& game, std::span<const Event> events);
    /// The last thing in a tick, so a slot may change the session.
    void ticked();
    void aboutToPresent();
    void commanded(tilecade::PlayScreen::Command command);
    /// The settings were found to have other keys.
    void keysChanged();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    /// Tab is a key like any other.
    bool focusNextPrevChild(bool /*next*/) override { return false; }

private:
    bool hasGame() const { return m_session && m_session->hasGame(); }
    std::optional<Command> commandOf(Qt::Key key) const;
    bool pausesOnClick() const;
    void countDown();
    void closeReadyCard();
    void pressTouchControl(Buttons buttons);
    /// A game that is held without a menu waits for the player's first move.
    void resumeIfWaiting();

    ThemeLibrary* m_themes;
    const Settings* m_settings;
    QString m_title;
    int m_countdownTicks = 0;
    std::shared_ptr<Session> m_session;
    GameLoop m_loop;
    KeyBindings m_keys;
    Keyboard m_keyboard;
    QPoint m_swipeStart;

    QGridLayout* m_layout;
    Stage* m_stage;
    ArcadePanel* m_panel;
    OnScreenControls* m_touchControls = nullptr;
    /// Null unless it is showing.
    ReadyCard* m_readyCard = nullptr;
    MenuOverlay* m_menu;
};

} // namespace tilecade
