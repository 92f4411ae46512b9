#pragma once

#include "pages/card_page.h"
#include "play/game_screen.h"
#include "storage/library.h"

#include <QEvent>

namespace tilecade {

/// The screen, particular to one game, that comes before playing it from the level list.
class GameMenu : public CardPage {
    Q_OBJECT

public:
    using CardPage::CardPage;

    virtual void open(const LevelChoice& choice) = 0;
    /// The player has something to choose for every round, so "Play again" comes back here.
    virtual bool comesBeforeEveryRound() const = 0;
    /// As the Start button does.
    virtual void start() = 0;

signals:
    void playRequested(const LevelChoice& choice, const GameScreen::Setup& setup);

protected:
    /// Writes anew whatever names a key.
    virtual void showKeys() {}

    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::WindowActivate) // The settings may have just closed.
            showKeys();
        return CardPage::event(event);
    }
};

} // namespace tilecade
