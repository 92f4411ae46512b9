#include "online/online_flow.h"

#include "achievements/achievement_tracker.h"
#include "online/game_preparer.h"
#include "online/level_offer.h"
#include "online/lobby_page.h"
#include "online/network_session.h"
#include "online/online_menus.h"
#include "online/run_recorder.h"
#include "play/play_screen.h"
#include "ui/widgets.h"

#include <QStackedWidget>

namespace tilecade {

OnlineFlow::OnlineFlow(ThemeLibrary& themes, Progress& progress, Settings& settings, QStackedWidget& pages)
    : m_progress(&progress), m_settings(&settings), m_connect(new ConnectPage(themes, settings)),
      m_lobby(new LobbyPage(themes, settings)), m_screen(new PlayScreen(themes, settings)),
      m_menus(new OnlineMenus(*m_screen, progress)), m_preparer(std::make_unique<GamePreparer>()),
      m_recorder(std::make_unique<RunRecorder>(progress))
{
    for (QWidget* page : std::initializer_list<QWidget*>{m_connect, m_lobby, m_screen})
        pages.addWidget(page);
    m_noticeDelay.setSingleShot(true);
    m_noticeDelay.setInterval(100);
    connect(&m_noticeDelay, &QTimer::timeout, this, &OnlineFlow::refresh);
    connect(m_preparer.get(), &GamePreparer::finished, this, &OnlineFlow::refresh);
    connect(m_connect, &ConnectPage::connectRequested, this, &OnlineFlow::connectNow);
    connect(m_connect, &CardPage::leaveRequested, this, &OnlineFlow::leaveRequested);
    connect(m_lobby, &CardPage::leaveRequested, this, &OnlineFlow::leaveRequested);
    connect(m_lobby, &LobbyPage::levelChosen, this, [this](int index) {
        m_offer->choose(index);
        refresh();
    });
    connect(m_lobby, &LobbyPage::formChosen, this, [this](const QString& form) { m_play->setForm(form); });
    connect(m_lobby, &LobbyPage::botsChosen, this, [this](int count) {
        m_offer->setBots(count);
        refresh();
    });
    connect(m_lobby, &LobbyPage::battleChanged, this, [this] {
        m_offer->chooseAgain();
        refresh();
    });
    connect(m_lobby, &LobbyPage::readinessChosen, this, [this](bool isReady) { m_play->setReady(isReady); });
    connect(m_menus, &OnlineMenus::settingsRequested, this, &OnlineFlow::settingsRequested);
    connect(m_lobby, &LobbyPage::startRequested, this, &OnlineFlow::requestStart);
    connect(m_screen, &PlayScreen::eventsHappened, this, &OnlineFlow::eventsHappened);
    connect(m_menus, &OnlineMenus::restartRequested, this, &OnlineFlow::requestStart);
    connect(m_menus, &OnlineMenus::lobbyRequested, this, [this] {
        m_isStartRequested = false;
        m_play->returnToLobby();
    });
    connect(m_menus, &OnlineMenus::shareRequested, this, &OnlineFlow::shareRequested);
    connect(m_menus, &OnlineMenus::leaveRequested, this, &OnlineFlow::leaveRequested);
    connect(m_menus, &OnlineMenus::nextRequested, this, [this] {
        if (!m_isStartRequested && m_offer->hasNext())
            m_offer->choose(m_offer->chosen() + 1);
        requestStart();
    });
}

OnlineFlow::~OnlineFlow() = default;

void OnlineFlow::host(const Pack& levels, int first, Occasion occasion, const Pack& others)
{
    if (const std::optional<QString> obstacle = LevelOffer::obstacleIn(levels[first])) {
        showError(m_connect->window(), *obstacle);
        return;
    }
    m_occasion = occasion;
    m_offer = std::make_unique<LevelOffer>(levels, first, others, *m_settings);
    connect(m_offer.get(), &LevelOffer::listed, this, &OnlineFlow::showLevels);
    connect(m_offer.get(), &LevelOffer::packed, this, &OnlineFlow::takeLevel);
    connect(m_offer.get(), &LevelOffer::refused, this, &OnlineFlow::refuseLevel);
    emit pageRequested(m_connect);
    m_connect->open(ConnectPage::Role::Host, levels[first]);
}

void OnlineFlow::join(const std::optional<net::NearbyGame>& game)
{
    m_occasion = Occasion::LevelList;
    m_offer.reset();
    emit pageRequested(m_connect);
    m_connect->open(ConnectPage::Role::Guest, {});
    if (game)
        m_connect->choose(*game);
}

void OnlineFlow::leaveFor(const QWidget& page)
{
    if (&page != m_screen)
        m_screen->clearSession();
    if (&page != m_connect && &page != m_lobby && &page != m_screen)
        endSession();
}

void OnlineFlow::takeUpKeys()
{
    m_screen->takeUpKeys();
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
    connect(play, &NetPlay::announced, m_menus, &OnlineMenus::announce);
    connect(play, &NetPlay::lobbyChanged, this, &OnlineFlow::refresh);
    connect(play, &NetPlay::gameStarted, this, &OnlineFlow::showGame);
    connect(play, &NetPlay::tickConfirmed, this, [this](const Game& state) {
        if (m_tracker) // Not the predicted game, whose events may never have happened.
            m_tracker->observe(state);
    });
    m_connect->connectWith(*m_play);
    m_announcer = m_connect->announce(*m_play);
    if (m_offer)
        m_offer->choose(m_offer->chosen());
}

void OnlineFlow::endSession()
{
    fileAchievements();
    m_announcer.reset();
    m_play.reset();
    m_preparer->clear();
    m_isStartRequested = false;
    m_isPreparing = false;
}

// The connection's page still has what was typed, so joining again is one press.
void OnlineFlow::fallBack(const QString& message)
{
    emit pageRequested(m_connect);
    m_connect->showFailure(message);
    endSession();
}

void OnlineFlow::showLobby()
{
    if (!m_play->isOpen() || (m_offer && !m_play->level())) // A host's first level may yet be refused.
        return;
    fileAchievements();
    emit pageRequested(m_lobby);
    showLevels();
    m_lobby->showState(*m_play, nullptr, m_play->loading());
    m_lobby->open(*m_play);
    refresh();
}

void OnlineFlow::showLevels()
{
    m_lobby->offerLevels(m_offer ? m_offer->entries() : QList<LevelOffer::Entry>(),
                         m_offer ? m_offer->chosen() : 0);
}

void OnlineFlow::takeLevel(const net::SharedLevel& level)
{
    if (!m_play)
        return;
    const bool isFirst = !m_play->level();
    m_play->setLevel(level);
    if (isFirst)
        showLobby();
    else
        refresh();
}

void OnlineFlow::refuseLevel(const QString& message)
{
    if (!m_play)
        return;
    if (!m_play->level()) {
        fallBack(message);
        return;
    }
    m_isStartRequested = false;
    showLevels();
    refresh();
    showError(m_connect->window(), message);
}

void OnlineFlow::requestStart()
{
    m_isStartRequested = true;
    refresh();
}

void OnlineFlow::refresh()
{
    if (!m_play || !m_play->isOpen())
        return;
    const bool isPacking = m_offer && m_offer->isPacking();
    const bool needsOpening = !isPacking && (m_isStartRequested || !m_play->isPlaying());
    const std::optional<net::GameSetup> setup = needsOpening ? m_play->nextGame() : std::nullopt;
    const Result<net::Opening>* opening = setup ? m_preparer->openingOf(*setup) : nullptr;

    const bool wasPreparing = std::exchange(m_isPreparing, isPacking || (setup && !opening));
    if (m_isPreparing && !wasPreparing)
        m_noticeDelay.start();
    std::optional<net::Loading> loading = m_play->loading();
    if (!loading && m_isPreparing && !m_noticeDelay.isActive())
        loading = {m_isStartRequested ? net::Loading::Stage::Game : net::Loading::Stage::Level};
    if (m_play->game())
        m_menus->showLinkState(loading);
    else
        m_lobby->showState(*m_play, opening && *opening ? &**opening : nullptr, loading);

    if (!opening || !std::exchange(m_isStartRequested, false))
        return;
    if (*opening)
        m_play->start(net::Opening(**opening)); // A copy, since starting leads back here.
    else
        showError(m_connect->window(), opening->error());
}

void OnlineFlow::showGame()
{
    fileAchievements();
    if (m_occasion == Occasion::LevelList) {
        m_tracker = std::make_unique<AchievementTracker>(*m_progress, m_play->playedLevel().game(),
                                                         m_play->localPlayer());
    }
    if (!m_play->isEndingConfirmed())
        m_recorded.reset();
    const auto session = std::make_shared<NetworkSession>(*m_play);
    const bool comesFromLobby = m_lobby->isVisible();
    m_menus->setSession(session, m_offer && m_offer->hasNext());
    m_screen->setSession(session, session->level().name(), {session->playerNames(), m_play->localPlayer()});
    emit pageRequested(m_screen);
    m_screen->closeMenu();
    m_screen->repaint(); // The art is ready before anything moves.
    m_screen->begin(comesFromLobby ? PlayScreen::Intro::Ready : PlayScreen::Intro::Countdown);
}

void OnlineFlow::recordGame()
{
    const Replay replay = m_play->replay();
    if (!m_tracker || replay == m_recorded)
        return;
    m_recorded = replay;
    const Game& game = *m_play->game();
    const bool wonByAnother = game.isContest() && game.winner() != m_play->localPlayer();
    m_recorder->record(replay, wonByAnother ? Status::Lost : game.status(),
                       [tracker = std::shared_ptr(std::move(m_tracker))] { tracker->file(); });
}

void OnlineFlow::fileAchievements()
{
    if (const std::unique_ptr<AchievementTracker> tracker = std::move(m_tracker))
        tracker->file();
}

} // namespace tilecade
