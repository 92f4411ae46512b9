#include "play/game_menus.h"

#include "contract/registry.h"
#include "play/game_screen.h"
#include "play/outcome.h"
#include "play/route_finder.h"
#include "storage/key_texts.h"
#include "storage/medal.h"
#include "ui/widgets.h"

#include <QtConcurrentRun>

namespace tilecade {

GameMenus::GameMenus(GameScreen& screen) : QObject(&screen), m_screen(&screen)
{
    connect(&m_finder, &QFutureWatcherBase::finished, this, &GameMenus::showRoute);
}

QString GameMenus::pauseText() const
{
    const Session& session = *m_screen->m_session;
    QStringList times;
    if (const std::optional<int> best = m_screen->m_progress->record(contentId(session.level())).bestTicks)
        times.append(tr("Best %1").arg(formatTicks(*best)));
    if (const std::optional<int> par = parTicks(session.level()))
        times.append(tr("Gold within %1").arg(formatTicks(*par).chopped(3)));
    const KeyBindings keys = m_screen->m_settings->keyBindings();
    const QString hint = hintWithBoundKeys(session.level().hint(), keys).simplified().left(200);
    QStringList lines{hint.isEmpty() ? keys.describeControls(session.kind()) : hint, times.join(u"    ")};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

MenuOverlay::Item GameMenus::leaveItem() const
{
    return {"leave", m_screen->occasion() == Occasion::TestPlay ? tr("Back to the editor") : tr("Level list"),
            [screen = m_screen] { emit screen->leaveRequested(); },
            m_screen->occasion() == Occasion::TestPlay ? Qt::Key_Escape : Qt::Key_unknown};
}

QList<MenuOverlay::Item> GameMenus::replayItems()
{
    GameScreen* screen = m_screen;
    const Session& session = *screen->m_session;
    const QString id = contentId(session.level());
    const auto stored = [screen](StoredRun which) {
        return [=] { screen->watch(screen->m_progress->run(screen->m_session->level(), which)); };
    };
    const bool isListed = screen->occasion() == Occasion::LevelList;
    QList<MenuOverlay::Item> items;
    if (!session.history().isEmpty())
        items.append({"watchLast", tr("Watch last run"),
                      [screen, run = session.history().last()] { screen->watch(run); }});
    else if (isListed && screen->m_progress->hasRun(id, StoredRun::Last))
        items.append({"watchLast", tr("Watch last run"), stored(StoredRun::Last)});
    if (isListed && screen->m_progress->hasRun(id, StoredRun::Best)) {
        items.append({"watchBest", tr("Watch best run"), stored(StoredRun::Best)});
        if (!isCourse(session.level()))
            return items;
        const auto toggleGhost = [this, screen] {
            screen->m_settings->setShowsGhost(!screen->m_settings->showsGhost());
            screen->present();
            openPause();
            screen->m_overlay->focusItem("ghost");
        };
        items.append({"ghost", screen->m_settings->showsGhost() ? tr("Hide ghost") : tr("Show ghost"),
                      toggleGhost, screen->m_keys.key(GameCommand::Ghost)});
    }
    return items;
}

void GameMenus::openPause()
{
    GameScreen* screen = m_screen;
    m_finder.cancel();
    QList<MenuOverlay::Item> items{
        {"resume", tr("Resume"), [screen] { screen->resume(); }, screen->m_keys.key(GameCommand::Pause)},
        {"restart", tr("Restart"), [screen] { screen->restart(); },
         screen->m_keys.key(GameCommand::Restart)}};
    if (screen->m_setup.hasNextLevel)
        items.append({"nextLevel", tr("Next level"), [screen] { emit screen->skipRequested(); }});
    if (const Game& game = screen->m_session->game(); screen->m_session->kind().solve &&
                                                      !isEndless(screen->m_session->level()) &&
                                                      !(game.isContest() && game.players() > 1))
        items.append({"showHow", tr("Show me how"), [this] { showHow(); }});
    items += replayItems();
    if (screen->occasion() != Occasion::TestPlay)
        items.append(
            {"editLevel", tr("Edit this level"), [screen] { emit screen->editRequested(); }, Qt::Key_E});
    items.append({"gameSettings", tr("Controls and sound"), [screen] { emit screen->settingsRequested(); }});
    items.append(leaveItem());

    screen->m_overlay->open(tr("Paused"), pauseText(), items);
}

void GameMenus::openEnd()
{
    GameScreen* screen = m_screen;
    const Game& game = screen->m_session->game();
    const bool isTestPlay = screen->occasion() == Occasion::TestPlay;

    const QString again =
        game.status() == Status::Lost && !game.isContest() ? tr("Start over") : tr("Play again");
    QList<MenuOverlay::Item> items{{"restart", again, [screen] { screen->restart(); },
                                    isTestPlay ? screen->m_keys.key(GameCommand::Restart) : Qt::Key_Escape}};
    if (game.isContest() && screen->occasion() == Occasion::LevelList)
        items.append({"gameMenu", tr("Change the battle"), [screen] { emit screen->menuRequested(); }});
    items += replayItems();
    items.insert(game.status() == Status::Won && !game.isContest() ? 0 : items.size(), leaveItem());
    const QString time = formatTicks(screen->m_session->ticks());
    if (screen->isOutOfLives())
        screen->m_overlay->open(tr("Game over"), tr("No lives left after %1").arg(time), items);
    else
        screen->m_overlay->open(describeOutcome(game), tr("After %1").arg(time), items);
    screen->m_overlay->ignoreSpace();
}

void GameMenus::refresh()
{
    if (m_screen->m_overlay->hasItem("resume")) {
        openPause();
        m_screen->m_overlay->focusItem("gameSettings");
    } else if (m_screen->m_overlay->hasItem("restart")) {
        openEnd();
    }
}

void GameMenus::showHow()
{
    m_screen->m_overlay->open(tr("Show me how"), tr("Looking for a route…"),
                              {{"back", tr("Cancel"), [this] { openPause(); }}});
    const Replay& attempt = m_screen->m_session->run().replay();
    m_finder.setFuture(QtConcurrent::run(
        [level = attempt.level, players = attempt.players()](QPromise<Result<Replay>>& promise) {
            promise.addResult(findRoute(level, players, [&promise] { return promise.isCanceled(); }));
        }));
}

void GameMenus::showRoute()
{
    if (m_finder.isCanceled())
        return;
    if (const Result<Replay> route = m_finder.result())
        m_screen->watch(route);
    else
        m_screen->m_overlay->open(tr("No route found"), route.error(),
                                  {{"back", tr("Back"), [this] { openPause(); }}});
}

} // namespace tilecade
