#pragma once

#include "arcade/game_menu.h"

class QStackedWidget;

namespace tilecade {

class ResultsScreen;

/// The screens around a round of an arcade game: its own menu before, and the results after.
/// Each is made, and added to `pages`, when it is first needed.
class ArcadeFlow : public QObject {
    Q_OBJECT

public:
    ArcadeFlow(ThemeLibrary& themes, Progress& progress, Settings& settings, QStackedWidget& pages);

    /// False if the level's game has no menu, or the level has an error.
    bool openMenu(const LevelChoice& choice);
    /// Starts the game whose menu is showing, unless the player has to choose something first.
    void skipMenuIfPossible();
    void showResults(const LevelChoice& choice, const GameScreen& screen, bool hasNextLevel);

    /// For when the game screen is left. True if it was showing the round of the results, which then come
    /// back.
    bool returnToResults(const GameScreen& screen);

signals:
    void pageRequested(QWidget* page);
    void playRequested(const LevelChoice& choice, const GameScreen::Setup& setup);
    void hostRequested(const LevelChoice& choice, const LevelSchema& level);
    void nextRequested();
    void leaveRequested();

private:
    GameMenu* menuFor(const LevelSchema& level);
    ResultsScreen& results();

    ThemeLibrary* m_themes;
    Progress* m_progress;
    Settings* m_settings;
    QStackedWidget* m_pages;
    std::map<QString, GameMenu*> m_menus;
    ResultsScreen* m_results = nullptr;

    // Of the last round.
    LevelChoice m_choice;
    GameScreen::Setup m_setup;
    Replay m_replay;
    bool m_isBeingWatched = false;
};

} // namespace tilecade
