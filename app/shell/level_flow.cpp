#include "shell/level_flow.h"

#include "contract/registry.h"
#include "home/home_screen.h"
#include "home/victory_screen.h"
#include "online/online_flow.h"
#include "results/results_screen.h"
#include "setup/menu_table.h"
#include "shell/app_context.h"
#include "shell/editor_flow.h"
#include "shell/navigator.h"
#include "shell/share_flow.h"
#include "ui/widgets.h"

namespace tilecade {
namespace {

bool isPlayedInRounds(const LevelSchema& level)
{
    return traitsOf(level).result == PlayTraits::Result::Score;
}

} // namespace

LevelFlow::LevelFlow(AppContext& context, Navigator& navigator, EditorFlow& editing, ShareFlow& sharing)
    : m_context(&context), m_navigator(&navigator), m_editing(&editing), m_sharing(&sharing)
{
    connect(&navigator, &Navigator::homeCreated, this, &LevelFlow::connectHome);
    connect(&navigator, &Navigator::gameCreated, this, &LevelFlow::connectGame);
    connect(&navigator, &Navigator::resultsCreated, this, &LevelFlow::connectResults);
    connect(&navigator, &Navigator::menuCreated, this, [this](GameMenu& menu) {
        connect(&menu, &GameMenu::playRequested, this, &LevelFlow::play);
        connect(&menu, &GameMenu::hostRequested, this, &LevelFlow::host);
    });
    connect(&navigator, &Navigator::victoryCreated, this, [this](VictoryScreen& victory) {
        connect(&victory, &VictoryScreen::playRequested, this, &LevelFlow::choose);
        connect(&victory, &VictoryScreen::shareRequested, this, [this] { m_sharing->share(m_current); });
    });
}

void LevelFlow::connectHome(HomeScreen& home)
{
    connect(&home, &HomeScreen::playRequested, this, &LevelFlow::choose);
    connect(&home, &HomeScreen::editRequested, m_editing, &EditorFlow::edit);
    connect(&home, &HomeScreen::hostRequested, this,
            [this](const LevelChoice& choice) { host(choice, choice.pack.levels[choice.index]); });
    connect(&home, &HomeScreen::watchRequested, this, [this](const LevelChoice& choice, StoredRun which) {
        if (const Result<Replay> replay = m_context->progress.run(choice.pack.levels[choice.index], which))
            watch(choice, *replay);
        else
            showError(&m_navigator->window(), replay.error());
    });
}

void LevelFlow::connectGame(GameScreen& game)
{
    connect(&game, &GameScreen::completed, this, &LevelFlow::finishLevel);
    connect(&game, &GameScreen::skipRequested, this, &LevelFlow::playNext);
    connect(&game, &GameScreen::menuRequested, this, &LevelFlow::returnToMenu);
    connect(&game, &GameScreen::leaveRequested, this, &LevelFlow::leaveGame);
    connect(&game, &GameScreen::editRequested, this, &LevelFlow::editPlayedLevel);
    connect(&game, &GameScreen::shareRequested, this, &LevelFlow::sharePlayedLevel);
}

void LevelFlow::connectResults(ResultsScreen& results)
{
    connect(&results, &ResultsScreen::againRequested, this, &LevelFlow::playAgain);
    connect(&results, &ResultsScreen::nextRequested, this, &LevelFlow::playNext);
    connect(&results, &ResultsScreen::menuRequested, this, &LevelFlow::returnToMenu);
    connect(&results, &ResultsScreen::shareRequested, this, &LevelFlow::sharePlayedLevel);
    connect(&results, &ResultsScreen::watchRequested, this, [this] {
        watch(m_current, m_round.replay);
        m_isWatchingRound = true;
    });
}

GameMenu* LevelFlow::menuFor(const LevelChoice& choice)
{
    const MenuType* type = menuTypeFor(choice.pack.levels[choice.index]);
    return type && m_context->checks.isPlayable(choice.pack, choice.index) ? &m_navigator->menu(*type)
                                                                           : nullptr;
}

void LevelFlow::openMenu(GameMenu& menu, const LevelChoice& choice)
{
    setCurrent(choice);
    m_navigator->show(menu);
    menu.open(choice);
}

void LevelFlow::choose(const LevelChoice& choice)
{
    if (GameMenu* menu = menuFor(choice))
        openMenu(*menu, choice);
    else
        play(choice, {.level = choice.pack.levels[choice.index], .title = {}});
}

void LevelFlow::playAtOnce(const LevelChoice& choice)
{
    choose(choice);
    if (GameMenu* menu = menuFor(choice); menu && !menu->comesBeforeEveryRound())
        menu->start();
}

void LevelFlow::play(const LevelChoice& choice, GameScreen::Setup setup)
{
    setup.hasNextLevel = m_context->checks.nextPlayable(choice).has_value();
    setup.makerRun = choice.makerRun();
    setup.title = setup.level.title(choice.index);
    if (!isPlayedInRounds(setup.level)) {
        setup.title = tr("%1/%2   %3")
                          .arg(QString::number(choice.index + 1), QString::number(choice.pack.levels.size()),
                               setup.title);
    }
    if (const Result<> started = m_navigator->game().start(setup); !started) {
        if (askUser(&m_navigator->window(), tr("This level cannot be played. %1.").arg(started.error()),
                    {tr("&Edit It"), tr("Cancel")}) == 0)
            m_editing->edit(choice);
        return;
    }
    if (!setup.replay)
        m_context->progress.setBookmark({choice.pack.path, choice.pack.ids[choice.index], choice.index});
    m_isWatchingRound = false;
    setCurrent(choice);
    m_navigator->show(m_navigator->game());
}

void LevelFlow::watch(const LevelChoice& choice, const Replay& replay)
{
    play(choice, {.level = replay.level, .title = {}, .replay = replay});
}

void LevelFlow::host(const LevelChoice& choice, const LevelSchema& level)
{
    setCurrent(choice);
    Pack levels = choice.pack.levels;
    levels[choice.index] = level;
    m_navigator->online().host(levels, choice.index, Occasion::LevelList);
}

void LevelFlow::setCurrent(const LevelChoice& choice)
{
    m_current = choice;
    m_navigator->setListPosition(choice.pack.path, choice.index);
}

void LevelFlow::finishLevel()
{
    const GameScreen& game = m_navigator->game();
    if (!isPlayedInRounds(game.setup().level)) {
        playNext();
        return;
    }
    m_round = {game.setup(), game.session()->run().replay()};
    ResultsScreen& results = m_navigator->results();
    m_navigator->show(results);
    QString title = m_round.setup.title;
    if (const QString pack = m_current.pack.header.title().simplified(); !pack.isEmpty())
        title += "  ·  " + pack;
    if (const QString author = m_current.pack.shared().only(m_current.index).author(); !author.isEmpty())
        title += "  ·  " + tr("By %1").arg(author);
    results.present(*game.session(), title,
                    {.nextLevel = m_round.setup.hasNextLevel, .menu = menuFor(m_current) != nullptr});
}

void LevelFlow::playAgain()
{
    if (GameMenu* menu = menuFor(m_current); menu && menu->comesBeforeEveryRound())
        openMenu(*menu, m_current);
    else
        play(m_current, m_round.setup);
}

void LevelFlow::playNext()
{
    const std::optional<int> index = m_context->checks.nextPlayable(m_current);
    if (!index) {
        finishPack();
        return;
    }
    const LevelChoice next{m_current.pack, *index};
    if (const GameMenu* menu = menuFor(next); menu && menu->comesBeforeEveryLevel())
        choose(next);
    else
        playAtOnce(next);
}

void LevelFlow::finishPack()
{
    const QStringList worlds = Library::builtInPaths();
    std::optional<ListedPack> nextWorld;
    if (const qsizetype world = worlds.indexOf(m_current.pack.path);
        world >= 0 && world + 1 < worlds.size()) {
        nextWorld = m_context->library.pack(worlds[world + 1]);
        m_context->progress.setBookmark({nextWorld->path, nextWorld->ids.first(), 0});
    }
    VictoryScreen& victory = m_navigator->victory();
    m_navigator->show(victory);
    victory.celebrate(m_current.pack, nextWorld);
}

void LevelFlow::returnToMenu()
{
    if (GameMenu* menu = menuFor(m_current))
        openMenu(*menu, m_current);
    else
        m_navigator->showHome();
}

void LevelFlow::leaveGame()
{
    const GameScreen::Setup& setup = m_navigator->game().setup();
    if (setup.occasion == Occasion::TestPlay)
        m_editing->endTestPlay();
    else if (setup.occasion == Occasion::LevelList && m_isWatchingRound && setup.replay) // Not taken over.
        m_navigator->show(m_navigator->results());
    else
        m_navigator->showHome();
}

void LevelFlow::sharePlayedLevel()
{
    if (m_navigator->game().occasion() == Occasion::LevelList)
        m_sharing->share(m_current);
    else
        m_sharing->shareUnlisted();
}

void LevelFlow::editPlayedLevel()
{
    const GameScreen& game = m_navigator->game();
    if (game.occasion() == Occasion::LevelList) {
        m_editing->edit(m_current);
        return;
    }
    const LevelSchema level = game.session()->level();
    m_editing->editCopy(level, level.title(0));
}

} // namespace tilecade
