#include "online/online_flow.h"

#include "achievements/achievement_tracker.h"
#include "arcade/battle_menu.h"
#include "games/level_check.h"
#include "games/registry.h"
#include "online/lobby_page.h"
#include "online/online_screen.h"
#include "ui/widgets.h"

#include <QStackedWidget>

namespace tilecade {

OnlineFlow::OnlineFlow(ThemeLibrary& themes, Progress& progress, Settings& settings, QStackedWidget& pages)
    : m_progress(&progress), m_settings(&settings), m_connect(new ConnectPage(themes, settings)),
      m_lobby(new LobbyPage(themes)), m_screen(new OnlineScreen(themes))
{
    for (QWidget* page : std::initializer_list<QWidget*>{m_connect, m_lobby, m_screen})
        pages.addWidget(page);
    connect(m_connect, &ConnectPage::connectRequested, this, &OnlineFlow::connectNow);
    connect(m_connect, &CardPage::leaveRequested, this, &OnlineFlow::leaveRequested);
    connect(m_lobby, &CardPage::leaveRequested, this, &OnlineFlow::leaveRequested);
    connect(m_lobby, &LobbyPage::levelChosen, this, &OnlineFlow::chooseLevel);
    connect(m_lobby, &LobbyPage::formChosen, this, [this](const QString& form) { m_play->setForm(form); });
    connect(m_lobby, &LobbyPage::botsChosen, this, [this](int count) {
        m_levels[m_chosen].setOption("bots", count);
        chooseLevel(m_chosen);
    });
    connect(m_screen, &OnlineScreen::settingsRequested, this, &OnlineFlow::settingsRequested);
    connect(m_lobby, &LobbyPage::startRequested, this, &OnlineFlow::startGame);
    connect(m_screen, &OnlineScreen::eventsHappened, this, &OnlineFlow::eventsHappened);
    connect(m_screen, &OnlineScreen::restartRequested, this, &OnlineFlow::startGame);
    connect(m_screen, &OnlineScreen::lobbyRequested, this, [this] { m_play->returnToLobby(); });
    connect(m_screen, &OnlineScreen::leaveRequested, this, &OnlineFlow::leaveRequested);
    connect(m_screen, &OnlineScreen::nextRequested, this, [this] {
        if (chooseLevel(m_chosen + 1))
            startGame();
    });
}

OnlineFlow::~OnlineFlow() = default;

void OnlineFlow::host(const Pack& levels, int first, Occasion occasion)
{
    const std::optional<Problem> error = firstError(checkLevel(levels[first]));
    if (error || seatsOf(levels[first]) < 2) {
        showError(m_connect->window(), error ? tr("This level cannot be played. %1.").arg(error->message)
                                             : tr("This level has no room for a second player."));
        return;
    }
    m_occasion = occasion;
    m_levels.clear();
    for (int index = 0; index < levels.size(); ++index) {
        if (firstError(checkLevel(levels[index])) || seatsOf(levels[index]) < 2)
            continue;
        m_chosen = index == first ? static_cast<int>(m_levels.size()) : m_chosen;
        m_levels.append(levels[index]);
        m_levels.last().properties.setText("name", levels[index].title(index));
    }
    emit pageRequested(m_connect);
    m_connect->open(ConnectPage::Role::Host, levels[first]);
}

void OnlineFlow::join()
{
    m_occasion = Occasion::LevelList;
    m_levels.clear();
    emit pageRequested(m_connect);
    m_connect->open(ConnectPage::Role::Guest, {});
}

void OnlineFlow::leaveFor(const QWidget& page)
{
    if (&page != m_screen)
        m_screen->stop();
    if (&page != m_connect && &page != m_lobby && &page != m_screen)
        m_play.reset();
}

void OnlineFlow::takeUpKeys()
{
    m_screen->setKeys(m_settings->keyBindings());
}

void OnlineFlow::connectNow()
{
    m_play = std::make_unique<NetPlay>();
    const NetPlay* play = m_play.get();
    const auto fail = [this](net::Cause /*cause*/, const QString& message) { fallBack(message); };
    connect(play, &NetPlay::failed, this, fail);
    connect(play, &NetPlay::ended, this, fail);
    connect(play, &NetPlay::opened, this, &OnlineFlow::showLobby);
    connect(play, &NetPlay::returnedToLobby, this, &OnlineFlow::showLobby);
    connect(play, &NetPlay::endingConfirmed, this, &OnlineFlow::recordGame);
    connect(play, &NetPlay::announced, m_screen, &OnlineScreen::announce);
    connect(play, &NetPlay::lobbyChanged, this, [this] {
        if (m_lobby->isVisible())
            m_lobby->showState(*m_play);
    });
    connect(play, &NetPlay::gameStarted, this, [this] {
        emit pageRequested(m_screen);
        m_screen->start(*m_play, m_chosen + 1 < m_levels.size(), m_settings->keyBindings());
    });
    m_connect->connectWith(*m_play);
    if (const Result<> set = m_levels.isEmpty() ? Result<>() : m_play->setLevel(m_levels[m_chosen]); !set)
        fallBack(set.error());
}

// The connection's page still has what was typed, so joining again is one press.
void OnlineFlow::fallBack(const QString& message)
{
    emit pageRequested(m_connect);
    m_connect->showFailure(message);
    m_play.reset();
}

void OnlineFlow::showLobby()
{
    QStringList titles;
    for (const LevelSchema& level : std::as_const(m_levels))
        titles.append(level.name());
    emit pageRequested(m_lobby);
    m_lobby->showState(*m_play);
    m_lobby->open(titles, m_chosen);
}

bool OnlineFlow::chooseLevel(int index)
{
    if (BattleMenu::isBattle(m_levels[m_chosen]) &&
        BattleMenu::isBattle(m_levels[index])) { // The bots come along.
        for (const QString key : {"bots", "botStepMs"})
            m_levels[index].setOption(key, optionValue(m_levels[m_chosen], key));
    }
    const Result<> set = m_play->setLevel(m_levels[index]);
    if (set)
        m_chosen = index;
    else
        showError(m_connect->window(), set.error());
    return static_cast<bool>(set);
}

void OnlineFlow::startGame()
{
    if (const Result<> started = m_play->start(); !started)
        showError(m_connect->window(), started.error());
}

// From the confirmed game, since a predicted event may never have happened.
void OnlineFlow::recordGame()
{
    const Replay replay = m_play->replay();
    const auto game = m_occasion == Occasion::LevelList ? replay.start() : Failure{};
    if (!game)
        return;
    AchievementTracker tracker(*m_progress, replay.level.game(), m_play->localPlayer());
    runReplay(**game, replay, [&](const Game& state) { tracker.observe(state); });
    const bool wonByAnother = (*game)->isContest() && (*game)->winner() != m_play->localPlayer();
    m_progress->addRun(replay, wonByAnother ? Status::Lost : (*game)->status());
    tracker.file();
}

} // namespace tilecade
