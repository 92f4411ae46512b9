#include "play/game_menus.h"

#include "games/registry.h"
#include "play/game_screen.h"
#include "play/outcome.h"
#include "solver/solver.h"
#include "storage/medal.h"
#include "ui/widgets.h"

namespace tilecade {

GameMenus::GameMenus(GameScreen& screen) : QObject(&screen), m_screen(&screen) {}

QString GameMenus::pauseText() const
{
    const Session& session = *m_screen->m_session;
    QStringList times;
    if (const std::optional<int> best = m_screen->m_progress->record(contentId(session.level())).bestTicks)
        times.append(tr("Best %1").arg(formatTicks(*best)));
    if (const std::optional<int> par = parTicks(session.level()))
        times.append(tr("Gold within %1").arg(formatTicks(*par).chopped(3)));
    const QString hint = session.level().hint().simplified().left(200);
    QStringList lines{hint.isEmpty() ? m_screen->m_settings->keyBindings().describeControls(session.kind())
                                     : hint,
                      times.join(u"    ")};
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
    screen->m_overlay->open(describeOutcome(game),
                            tr("After %1").arg(formatTicks(screen->m_session->ticks())), items);
    screen->m_overlay->ignoreSpace();
}

void GameMenus::showHow()
{
    m_screen->m_overlay->open(tr("Show me how"), tr("Looking for a route…"),
                              {{"back", tr("Cancel"), [this] { openPause(); }}});
    const LevelSchema level = m_screen->m_session->level();
    m_finder.start(
        [level](const BackgroundJob::IsCancelled& isCancelled) {
            // A route that hands can follow is the better lesson, if there is one.
            const Solution gentle = solveLevel(level, {.timeLimit = std::chrono::seconds(1),
                                                       .shortestHold = SolveOptions::humanHold,
                                                       .isCancelled = isCancelled});
            return gentle.verdict == Verdict::Unknown ? solveLevel(level, {.isCancelled = isCancelled})
                                                      : gentle;
        },
        [this, level](const Solution& solution) {
            if (solution.verdict == Verdict::Winnable)
                m_screen->watch(Replay{level, 0, solution.scripts()});
            else
                m_screen->m_overlay->open(tr("No route found"), solution.reason,
                                          {{"back", tr("Back"), [this] { openPause(); }}});
        });
}

} // namespace tilecade
