#pragma once

#include "pages/card_page.h"
#include "play/game_screen.h"
#include "storage/library.h"

#include <QEvent>

namespace tilecade {

class LevelChecks;

/// What every game's menu is made with.
struct MenuContext {
    ThemeLibrary& themes;
    Settings& settings;
    LevelChecks& checks;
};

/// The screen, particular to one game, on which its settings are changed.
class GameMenu : public CardPage {
    Q_OBJECT

public:
    explicit GameMenu(const MenuContext& context) : CardPage(context.themes), m_settings(&context.settings) {}

    /// The chosen level has no error.
    virtual void open(const LevelChoice& choice) = 0;
    /// With what the screen shows, which is what the player chose last. It need not be visible.
    virtual void start() = 0;

signals:
    void playRequested(const LevelChoice& choice, const GameScreen::Setup& setup);
    /// With the level as it is set up here.
    void hostRequested(const LevelChoice& choice, const LevelSchema& level);

protected:
    Settings& settings() const { return *m_settings; }
    /// Where the player's choices are kept.
    QSettings& store() const { return m_settings->store(); }
    /// Writes anew whatever names a key.
    virtual void showKeys() {}

    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::WindowActivate) // The settings may have just closed.
            showKeys();
        return CardPage::event(event);
    }

private:
    Settings* m_settings;
};

} // namespace tilecade
