#include "play/game_menus.h"

#include "contract/registry.h"
#include "play/local_session.h"
#include "play/outcome.h"
#include "play/route_finder.h"
#include "sharing/maker_runs.h"
#include "storage/key_texts.h"
#include "storage/medal.h"
#include "storage/settings.h"
#include "ui/widgets.h"

#include <QtConcurrentRun>

namespace tilecade {

GameMenus::GameMenus(MenuOverlay& overlay, Progress& progress, const Settings& settings)
    : QObject(&overlay), m_overlay(&overlay), m_progress(&progress), m_settings(&settings)
{
    connect(&m_finder, &QFutureWatcherBase::finished, this, &GameMenus::showRoute);
}

void GameMenus::setSession(const LocalSession& session, Occasion occasion, bool hasNextLevel)
{
    cancelSearch();
    m_session = &session;
    m_occasion = occasion;
    m_hasNextLevel = hasNextLevel;
}

QString GameMenus::pauseText() const
{
    const LevelSchema& level = m_session->level();
    QStringList times;
    if (const std::optional<int> best = m_progress->record(contentId(level)).bestTicks)
        times.append(tr("Best %1").arg(formatTicks(*best)));
    if (const std::optional<int> par = parTicks(level))
        times.append(tr("Gold within %1").arg(formatTicks(*par).chopped(3)));
    const KeyBindings keys = m_settings->keyBindings();
    const QString hint = hintWithBoundKeys(level.hint(), keys).simplified().left(200);
    QStringList lines{hint.isEmpty() ? keys.describeControls(m_session->kind()) : hint, times.join(u"    ")};
    if (m_session->makerRun())
        lines.append(describeMakerRun(*m_session->makerRun()));
    lines.removeAll(QString());
    return lines.join(u'\n');
}

MenuOverlay::Item GameMenus::leaveItem()
{
    const auto leave = [this] { emit leaveRequested(); };
    if (m_occasion == Occasion::TestPlay)
        return {"leave", tr("Back to the editor"), leave, Qt::Key_Escape};
    return {"leave", tr("Level list"), leave};
}

MenuOverlay::Item GameMenus::ghostItem()
{
    const auto toggle = [this] {
        emit ghostToggled();
        openPause();
        m_overlay->focusItem("ghost");
    };
    return {"ghost", m_settings->showsGhost() ? tr("Hide ghost") : tr("Show ghost"), toggle,
            m_settings->keyBindings().key(GameCommand::Ghost)};
}

QList<MenuOverlay::Item> GameMenus::replayItems()
{
    const auto isStored = [this, id = contentId(m_session->level())](StoredRun which) {
        return m_occasion == Occasion::LevelList && m_progress->hasRun(id, which);
    };
    const auto watchStored = [this](StoredRun which) {
        return [this, which] { emit watchRequested(m_progress->run(m_session->level(), which)); };
    };
    QList<MenuOverlay::Item> items;
    if (!m_session->history().isEmpty())
        items.append({"watchLast", tr("Watch last run"),
                      [this, run = m_session->history().last()] { emit watchRequested(run); }});
    else if (isStored(StoredRun::Last))
        items.append({"watchLast", tr("Watch last run"), watchStored(StoredRun::Last)});
    if (isStored(StoredRun::Best))
        items.append({"watchBest", tr("Watch best run"), watchStored(StoredRun::Best)});
    const std::optional<Replay>& makerRun = m_session->makerRun();
    if (makerRun)
        items.append(
            {"watchMaker", tr("Watch its maker"), [this, run = *makerRun] { emit watchRequested(run); }});
    if ((isStored(StoredRun::Best) || makerRun) && m_session->canHaveGhost())
        items.append(ghostItem());
    return items;
}

void GameMenus::openPause()
{
    cancelSearch();
    const KeyBindings keys = m_settings->keyBindings();
    QList<MenuOverlay::Item> items{
        {"resume", tr("Resume"), [this] { emit resumeRequested(); }, keys.key(GameCommand::Pause)},
        {"restart", tr("Restart"), [this] { emit restartRequested(); }, keys.key(GameCommand::Restart)}};
    if (m_hasNextLevel)
        items.append({"nextLevel", tr("Next level"), [this] { emit skipRequested(); }});
    if (canShowHow())
        items.append({"showHow", tr("Show me how"), [this] { showHow(); }});
    items += replayItems();
    if (m_occasion != Occasion::TestPlay)
        items.append({"editLevel", tr("Edit this level"), [this] { emit editRequested(); }, Qt::Key_E});
    items.append({"gameSettings", tr("Controls and sound"), [this] { emit settingsRequested(); }});
    items.append(leaveItem());
    m_overlay->open(tr("Paused"), pauseText(), items);
}

void GameMenus::openEnd()
{
    const Game& game = m_session->game();
    const QString again =
        game.status() == Status::Lost && !game.isContest() ? tr("Start over") : tr("Play again");
    const Qt::Key againKey = m_occasion == Occasion::TestPlay
                                 ? m_settings->keyBindings().key(GameCommand::Restart)
                                 : Qt::Key_Escape;
    QList<MenuOverlay::Item> items{{"restart", again, [this] { emit restartRequested(); }, againKey}};
    if (game.isContest() && m_occasion == Occasion::LevelList)
        items.append({"gameMenu", tr("Change the battle"), [this] { emit gameMenuRequested(); }});
    items += replayItems();
    if (game.status() == Status::Won || game.isContest())
        items.append({"shareLevel", tr("Share this level"), [this] { emit shareRequested(); }});
    if (game.status() == Status::Won && !game.isContest())
        items.prepend(leaveItem());
    else
        items.append(leaveItem());

    const QString time = formatTicks(m_session->ticks());
    if (game.status() == Status::Lost && m_session->kind().traits.loss == PlayTraits::Loss::OutOfLives)
        m_overlay->open(tr("Game over"), tr("No lives left after %1").arg(time), items);
    else
        m_overlay->open(describeOutcome(game), tr("After %1").arg(time), items);
    m_overlay->ignoreSpace();
}

void GameMenus::refresh()
{
    if (m_overlay->hasItem("resume")) {
        openPause();
        m_overlay->focusItem("gameSettings");
    } else if (m_overlay->hasItem("restart")) {
        openEnd();
    }
}

bool GameMenus::canShowHow() const
{
    const Game& game = m_session->game();
    const bool hasHumanRival = game.isContest() && game.players() > 1;
    return !isEndless(m_session->level()) && !hasHumanRival;
}

void GameMenus::showHow()
{
    m_overlay->open(tr("Show me how"), tr("Looking for a route…"),
                    {{"back", tr("Cancel"), [this] { openPause(); }}});
    const Replay& attempt = m_session->run().replay();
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
        emit watchRequested(route);
    else
        m_overlay->open(tr("No route found"), route.error(), {{"back", tr("Back"), [this] { openPause(); }}});
}

} // namespace tilecade
