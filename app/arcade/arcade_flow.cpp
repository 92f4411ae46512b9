#include "arcade/arcade_flow.h"

#include "arcade/adventure_menu.h"
#include "arcade/battle_menu.h"
#include "arcade/blocks_menu.h"
#include "arcade/results_screen.h"
#include "arcade/snake_menu.h"
#include "bomber/symbols.h"
#include "contract/level_check.h"

#include <QStackedWidget>

namespace tilecade {

ArcadeFlow::ArcadeFlow(ThemeLibrary& themes, Progress& progress, Settings& settings, QStackedWidget& pages)
    : QObject(&pages), m_themes(&themes), m_progress(&progress), m_settings(&settings), m_pages(&pages)
{}

GameMenu* ArcadeFlow::menuFor(const LevelSchema& level)
{
    if (level.game() == u"bomber" && !BattleMenu::isBattle(level) && !level.rows.find(bomber::otherStart))
        return nullptr;
    GameMenu*& menu = m_menus[level.game()];
    if (menu)
        return menu;
    if (level.game() == u"snake")
        menu = new SnakeMenu(*m_themes, *m_settings);
    else if (level.game() == u"blocks")
        menu = new BlocksMenu(*m_themes, *m_settings);
    else if (level.game() == u"bomber")
        menu = new BattleMenu(*m_themes, *m_settings);
    else if (level.game() == u"adventure")
        menu = new AdventureMenu(*m_themes, *m_settings);
    else
        return nullptr;
    m_pages->addWidget(menu);
    if (const auto* party = qobject_cast<PartyMenu*>(menu))
        connect(party, &PartyMenu::hostRequested, this, &ArcadeFlow::hostRequested);
    connect(menu, &GameMenu::playRequested, this, &ArcadeFlow::playRequested);
    connect(menu, &GameMenu::leaveRequested, this, &ArcadeFlow::leaveRequested);
    return menu;
}

bool ArcadeFlow::openMenu(const LevelChoice& choice)
{
    const LevelSchema& level = choice.pack.levels[choice.index];
    GameMenu* menu = menuFor(level);
    if (!menu || firstError(checkLevel(level)))
        return false;
    emit pageRequested(menu);
    menu->open(choice);
    return true;
}

void ArcadeFlow::skipMenuIfPossible()
{
    if (auto* menu = qobject_cast<GameMenu*>(m_pages->currentWidget());
        menu && !menu->comesBeforeEveryRound())
        menu->start();
}

ResultsScreen& ArcadeFlow::results()
{
    if (m_results)
        return *m_results;
    m_results = new ResultsScreen(*m_themes, *m_progress);
    m_pages->addWidget(m_results);
    connect(m_results, &ResultsScreen::nextRequested, this, &ArcadeFlow::nextRequested);
    connect(m_results, &ResultsScreen::leaveRequested, this, &ArcadeFlow::leaveRequested);
    connect(m_results, &ResultsScreen::menuRequested, this, [this] { openMenu(m_choice); });
    connect(m_results, &ResultsScreen::watchRequested, this, [this] {
        m_isBeingWatched = true;
        emit playRequested(m_choice, {.level = m_replay.level, .title = {}, .replay = m_replay});
    });
    connect(m_results, &ResultsScreen::againRequested, this, [this] {
        if (const GameMenu* menu = menuFor(m_setup.level); menu && menu->comesBeforeEveryRound())
            openMenu(m_choice);
        else
            emit playRequested(m_choice, m_setup);
    });
    return *m_results;
}

bool ArcadeFlow::returnToResults(const GameScreen& screen)
{
    if (!std::exchange(m_isBeingWatched, false) || screen.setup().replay != m_replay)
        return false;
    emit pageRequested(m_results);
    return true;
}

void ArcadeFlow::showResults(const LevelChoice& choice, const GameScreen& screen, bool hasNextLevel)
{
    m_choice = choice;
    m_setup = screen.setup();
    m_replay = screen.session()->run().replay();
    emit pageRequested(&results());
    results().present(*screen.session(), m_setup.title, hasNextLevel);
}

} // namespace tilecade
