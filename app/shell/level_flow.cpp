#include "shell/level_flow.h"

#include "contract/registry.h"
#include "home/home_screen.h"
#include "home/victory_screen.h"
#include "online/friends_page.h"
#include "online/online_flow.h"
#include "setup/menu_table.h"
#include "shell/app_context.h"
#include "shell/editor_flow.h"
#include "shell/navigator.h"
#include "shell/share_flow.h"
#include "ui/widgets.h"

#include <QScopedValueRollback>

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
    connect(&navigator, &Navigator::startPageCreated, this, [this](StartPage& page) {
        connect(&page, &StartPage::playRequested, this, &LevelFlow::playAtOnce);
    });
    connect(&navigator, &Navigator::friendsCreated, this, [this](FriendsPage& friends) {
        connect(&friends, &FriendsPage::setUpRequested, this, [this](const LevelChoice& choice) {
            Settings& settings = m_context->settings;
            const QString game = choice.level().game();
            settings.setPlayersOf(game, std::max(2, settings.playersOf(game)));
            setUp(choice);
        });
        connect(&friends, &FriendsPage::hostRequested, this,
                [this](const LevelChoice& choice) { host(choice, choice.level()); });
    });
    connect(&navigator, &Navigator::menuCreated, this, [this](GameMenu& menu) {
        connect(&menu, &GameMenu::playRequested, this, &LevelFlow::play);
        connect(&menu, &GameMenu::hostRequested, this, &LevelFlow::host);
    });
    connect(&navigator, &Navigator::victoryCreated, this, [this](VictoryScreen& victory) {
        connect(&victory, &VictoryScreen::playRequested, this, &LevelFlow::playAtOnce);
        connect(&victory, &VictoryScreen::shareRequested, this, [this] { m_sharing->share(m_current); });
    });
}

void LevelFlow::connectHome(HomeScreen& home)
{
    connect(&home, &HomeScreen::setUpRequested, this, &LevelFlow::setUp);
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
    connect(&game, &GameScreen::completed, this, &LevelFlow::playNext);
    connect(&game, &GameScreen::skipRequested, this, &LevelFlow::playNext);
    connect(&game, &GameScreen::menuRequested, this, &LevelFlow::returnToMenu);
    connect(&game, &GameScreen::leaveRequested, this, &LevelFlow::leaveGame);
    connect(&game, &GameScreen::editRequested, this, &LevelFlow::editPlayedLevel);
    connect(&game, &GameScreen::shareRequested, this, &LevelFlow::sharePlayedLevel);
}

GameMenu* LevelFlow::menuFor(const LevelChoice& choice)
{
    const MenuType* type = menuTypeFor(choice.pack.levels[choice.index]);
    return type && m_context->checks.isPlayable(choice.pack, choice.index) ? &m_navigator->menu(*type)
                                                                           : nullptr;
}

void LevelFlow::setUp(const LevelChoice& choice)
{
    GameMenu* menu = menuFor(choice);
    if (!menu) {
        playAtOnce(choice);
        return;
    }
    setCurrent(choice);
    m_navigator->show(*menu);
    menu->open(choice);
}

void LevelFlow::playAtOnce(const LevelChoice& choice)
{
    if (GameMenu* menu = menuFor(choice)) {
        menu->open(choice);
        menu->start();
    } else {
        play(choice, {.level = choice.level(), .title = {}});
    }
}

QString LevelFlow::creditOf(const LevelChoice& choice)
{
    QString credit = choice.level().title(choice.index) + "  ·  " + choice.pack.title;
    if (const QString author = choice.pack.shared().only(choice.index).author(); !author.isEmpty())
        credit += "  ·  " + tr("By %1").arg(author);
    return credit;
}

void LevelFlow::play(const LevelChoice& choice, GameScreen::Setup setup)
{
    setup.hasNextLevel = m_context->checks.nextPlayable(choice).has_value();
    setup.makerRun = choice.makerRun();
    setup.credit = creditOf(choice);
    setup.hasSetUp = menuTypeFor(choice.level()) != nullptr;
    setup.followsAnother = m_isGoingOn && choice.level().game() == m_current.level().game() &&
                           setup.players == m_navigator->game().setup().players;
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
    if (!setup.replay && choice.pack.isBuiltIn())
        m_context->settings.setLastLevelOf(choice.level().game(), choice.pack.ids[choice.index]);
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
    Pack others;
    for (const GameKind* kind : gameKinds()) {
        if (kind->mostPlayers > 1 &&
            std::ranges::count(std::as_const(levels), kind->id, &LevelSchema::game) == 0) {
            for (const QString& path : Library::pathsOf(*kind))
                others += m_context->library.pack(path).levels;
        } else if (kind->id == level.game() && choice.pack.isBuiltIn()) {
            const QStringList paths = Library::pathsOf(*kind);
            for (const QString& path : paths.mid(paths.indexOf(choice.pack.path) + 1))
                levels += m_context->library.pack(path).levels;
        }
    }
    m_navigator->online().host(levels, choice.index, Occasion::LevelList, others);
}

void LevelFlow::setCurrent(const LevelChoice& choice)
{
    m_current = choice;
    m_navigator->setListPosition(choice.pack.path, choice.index);
}

void LevelFlow::playNext()
{
    const std::optional<int> index = m_context->checks.nextPlayable(m_current);
    if (!index) {
        finishPack();
        return;
    }
    const QScopedValueRollback goingOn(m_isGoingOn, true);
    playAtOnce({m_current.pack, *index});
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
    if (menuFor(m_current))
        setUp(m_current);
    else
        m_navigator->showHome();
}

void LevelFlow::leaveGame()
{
    if (m_navigator->game().occasion() == Occasion::TestPlay)
        m_editing->endTestPlay();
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
