#include "play/game_menus.h"

#include "contract/registry.h"
#include "play/local_session.h"
#include "play/outcome.h"
#include "play/result_details.h"
#include "play/route_finder.h"
#include "sharing/maker_runs.h"
#include "storage/key_texts.h"
#include "storage/medal.h"
#include "storage/settings.h"
#include "ui/widgets.h"

#include <QtConcurrentRun>

namespace tilecade {

GameMenus::GameMenus(MenuOverlay& overlay, Progress& progress, const Settings& settings, ThemeLibrary& themes)
    : QObject(&overlay), m_overlay(&overlay), m_progress(&progress), m_settings(&settings), m_themes(&themes)
{
    connect(&m_finder, &QFutureWatcherBase::finished, this, &GameMenus::showRoute);
}

void GameMenus::setSession(const LocalSession& session, const Place& place)
{
    cancelSearch();
    m_session = &session;
    m_place = place;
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
    if (m_place.occasion == Occasion::TestPlay)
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
        return m_place.occasion == Occasion::LevelList && m_progress->hasRun(id, which);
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
    if (m_place.hasNextLevel)
        items.append({"nextLevel", tr("Next level"), [this] { emit skipRequested(); }});
    if (canShowHow())
        items.append({"showHow", tr("Show me how"), [this] { showHow(); }});
    items += replayItems();
    if (m_place.occasion != Occasion::TestPlay)
        items.append({"editLevel", tr("Edit this level"), [this] { emit editRequested(); }, Qt::Key_E});

    items.append({"gameSettings", tr("Controls and sound"), [this] { emit settingsRequested(); }});
    items.append(leaveItem());
    m_overlay->open(tr("Paused"), pauseText(), items);
}

QList<MenuOverlay::Item> GameMenus::resultItems()
{
    const Game& game = m_session->game();
    const bool isListed = m_place.occasion == Occasion::LevelList;
    const bool isCleared = game.status() == Status::Won && !game.isContest();
    const bool escRestarts =
        m_place.occasion != Occasion::TestPlay && waitsForPlayer(game, m_session->kind().traits);
    const MenuOverlay::Item next{"nextLevel", m_place.hasNextLevel ? tr("Next") : tr("Finish"),
                                 [this] { emit skipRequested(); }};
    MenuOverlay::Item leave = leaveItem();
    leave.key = escRestarts ? Qt::Key_unknown : Qt::Key_Escape;

    QList<MenuOverlay::Item> items{
        {"restart", tr("Again"), [this] { emit restartRequested(); },
         escRestarts ? Qt::Key_Escape : m_settings->keyBindings().key(GameCommand::Restart)},
        {"shareLevel", tr("Share"), [this] { emit shareRequested(); }}};
    if (isListed && (isCleared || m_place.hasNextLevel))
        items.insert(isCleared ? 0 : 1, next);
    items.insert(isCleared && !isListed ? 0 : items.size(), leave);

    QList<MenuOverlay::Item> minor = replayItems();
    minor.removeIf([](const MenuOverlay::Item& item) { return QByteArrayView(item.name) == "ghost"; });
    if (m_place.hasSetUp)
        minor.prepend({"gameMenu", tr("Change the set-up"), [this] { emit gameMenuRequested(); }});
    for (MenuOverlay::Item& item : minor)
        item.isMinor = true;
    return items + minor;
}

QString GameMenus::headline() const
{
    const Game& game = m_session->game();
    const PlayTraits& traits = m_session->kind().traits;
    if (m_session->isNewBest() && isEndless(m_session->level()))
        return tr("New high score!");
    const bool isOver =
        traits.loss == PlayTraits::Loss::OutOfLives || traits.result == PlayTraits::Result::Score;
    return game.status() == Status::Lost && isOver ? tr("Game over") : describeOutcome(game);
}

QString GameMenus::remark() const
{
    const std::optional<Replay>& makerRun = m_session->makerRun();
    if (m_session->isAssisted())
        return tr("You had help, so this sets no record.");
    if (m_session->game().status() != Status::Won || m_session->game().isContest())
        return {};
    if (makerRun && m_session->ticks() < makerRun->ticks())
        return tr("Faster than its maker!");
    return m_session->isNewBest() ? tr("A new record!") : QString();
}

void GameMenus::openEnd()
{
    const ResultDetails::Context context{m_progress->record(contentId(m_session->level())),
                                         m_session->lastScore(), m_session->isAssisted()};
    m_overlay->openResult(headline(),
                          QString(m_place.credit.simplified().left(160) + u'\n' + remark()).trimmed(),
                          new ResultDetails(*m_session, context, *m_themes), resultItems());
}

void GameMenus::refresh()
{
    if (m_overlay->hasItem("resume")) {
        openPause();
        m_overlay->focusItem("gameSettings");
    } else if (m_overlay->isShowingResult()) {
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
