#include "online/online_menus.h"

#include "contract/registry.h"
#include "core/absence.h"
#include "online/loading_text.h"
#include "online/network_session.h"
#include "play/arcade_panel.h"
#include "play/hud.h"
#include "play/outcome.h"
#include "play/play_screen.h"
#include "play/result_details.h"
#include "ui/widgets.h"

namespace tilecade {

OnlineMenus::OnlineMenus(PlayScreen& screen, const Progress& progress)
    : QObject(&screen), m_screen(&screen), m_progress(&progress)
{
    screen.setAccessibleName(tr("Network game"));
    connect(&screen, &PlayScreen::aboutToPresent, this, [this] { m_screen->hud().setPrompt(prompt()); });
    connect(&screen, &PlayScreen::ticked, this, [this] {
        if (m_session->isOver())
            openResults();
    });
    connect(&screen, &PlayScreen::commanded, this, [this](PlayScreen::Command command) {
        if (command == PlayScreen::Command::Escape || command == PlayScreen::Command::Pause)
            openMenu();
    });
    connect(&screen.scorePanel(), &ArcadePanel::backRequested, this, &OnlineMenus::openMenu);
}

void OnlineMenus::setSession(std::shared_ptr<const NetworkSession> session, bool hasNextLevel)
{
    m_session = std::move(session);
    m_hasNextLevel = hasNextLevel;
    m_hasEnded = false;
    m_loading.reset();
    m_screen->hud().clearNews(); // News from the last game may no longer be true.
}

void OnlineMenus::announce(const QString& news)
{
    if (m_screen->isVisible())
        m_screen->hud().announce(news, namedIcon("network"));
}

void OnlineMenus::showLinkState(const std::optional<net::Loading>& loading)
{
    m_loading = loading;
    if (!m_screen->isRunning())
        m_screen->present();
}

QString OnlineMenus::prompt() const
{
    const NetPlay& play = m_session->play();
    if (const QStringList stalled = play.stalledNames(); !stalled.isEmpty())
        return tr("No answer from %1…").arg(stalled.join(u", "));
    if (m_loading)
        return describeLoading(*m_loading);
    if (m_hasEnded)
        return m_screen->menu().isVisible() ? QString() : tr("The host chooses what comes next.");
    if (play.isWaiting() && !m_screen->isCountingDown())
        return tr("Waiting for the others…");
    const Game& game = m_session->game();
    const bool hasNoRival = game.isContest() && game.status() == Status::Playing && !game.matchScore() &&
                            std::ranges::count(game.standings(), false, &Standing::isOut) == 1;
    if (hasNoRival)
        return tr("The battle waits up to %n second(s) for those who left.", nullptr,
                  forfeitTicks / ticksPerSecond);
    return {};
}

QList<MenuOverlay::Item> OnlineMenus::hostItems(const QString& again)
{
    if (!m_session->play().isHost())
        return {};
    QList<MenuOverlay::Item> items{{"restart", again, [this] { emit restartRequested(); }}};
    if (m_hasNextLevel) {
        const MenuOverlay::Item next{"nextLevel", tr("Next level"), [this] { emit nextRequested(); }};
        if (const Game& game = m_session->game(); game.status() == Status::Won && !game.isContest())
            items.prepend(next);
        else
            items.append(next);
    }
    items.append({"lobby", tr("Back to the lobby"), [this] { emit lobbyRequested(); }});
    return items;
}

void OnlineMenus::openMenu()
{
    if (!m_session || !m_session->hasGame())
        return;
    if (m_hasEnded) {
        openResults();
        return;
    }
    QList<MenuOverlay::Item> items{{"resume", tr("Back to the game"), [this] { m_screen->closeMenu(); }}};
    items += hostItems(tr("Restart"));
    items.append({"gameSettings", tr("Controls and sound"), [this] { emit settingsRequested(); }});
    items.append({"leave", tr("Leave"), [this] { emit leaveRequested(); }});
    m_screen->menu().open(tr("Menu"), tr("The game goes on meanwhile."), items);
}

void OnlineMenus::openResults()
{
    m_hasEnded = true;
    m_screen->hud().clearNews();
    QList<MenuOverlay::Item> items = hostItems(tr("Again"));
    QString text = m_session->level().name().simplified().left(120);
    if (!m_session->play().isHost()) {
        // First, so that Esc and Enter do not leave the room.
        items.append({"stay", tr("Stay for the next game"), [this] { m_screen->closeMenu(); }});
        text += u'\n' + tr("The host chooses what comes next.");
    }
    items.append({"leave", tr("Leave"), [this] { emit leaveRequested(); }});
    items.append({"shareLevel", tr("Share"), [this] { emit shareRequested(m_session->level()); },
                  Qt::Key_unknown, true});
    const ResultDetails::Context context{.record = m_progress->record(contentId(m_session->level())),
                                         .names = m_session->playerNames()};
    m_screen->menu().openResult(describeOutcome(m_session->game(), m_session->playerNames()), text,
                                new ResultDetails(*m_session, context, m_screen->themes()), items);
    m_screen->hold();
}

} // namespace tilecade
