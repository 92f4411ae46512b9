#include "online/online_screen.h"

#include "contract/registry.h"
#include "core/absence.h"
#include "input/pad_keys.h"
#include "online/level_texts.h"
#include "online/loading_text.h"
#include "play/arena_hud.h"
#include "play/hud.h"
#include "play/outcome.h"
#include "play/stage.h"
#include "ui/widgets.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QScreen>

namespace tilecade {

OnlineScreen::OnlineScreen(ThemeLibrary& themes) : m_stage(new Stage(themes)), m_overlay(new MenuOverlay)
{
    setFocusPolicy(Qt::StrongFocus);
    setProperty(takesPadKeysProperty, true);
    setAccessibleName(tr("Network game"));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_stage, 0, 0);
    layout->addWidget(m_overlay, 0, 0);
    m_stage->arenaHud().setPausable(false);

    connect(&m_loop, &GameLoop::tick, this, &OnlineScreen::step);
    connect(&m_loop, &GameLoop::frame, this, &OnlineScreen::present);
    connect(m_stage, &Stage::resized, this, &OnlineScreen::present);
    connect(&m_stage->arenaHud(), &ArenaHud::pauseRequested, this, &OnlineScreen::openMenu);
    connect(&m_stage->arenaHud(), &ArenaHud::pressed, this,
            [this](Buttons buttons) { m_keyboard.tap(buttons); });
}

void OnlineScreen::start(NetPlay& play, bool hasNextLevel, const KeyBindings& keys)
{
    m_play = &play;
    m_hasNextLevel = hasNextLevel;
    m_names = QStringList(game()->players());
    for (const net::Member& member : play.members()) {
        if (member.seat && *member.seat < m_names.size())
            m_names[*member.seat] = member.name;
    }
    m_level = withOwnTexts(play.playedLevel());
    setProperty(padJumpsProperty, isCourse(m_level));
    setKeys(keys);
    m_stage->showLevel(m_level, *game(), m_level.name(), {m_names, play.localPlayer()});
    m_stage->hud().announce({}, {}); // News from the last game may no longer be true.
    m_ticks = 0;
    m_hasEnded = false;
    m_loading.reset();
    m_overlay->hide();
    setFocus();
    present();
    repaint(); // The art is ready before anything moves.
    m_loop.start(screen()->refreshRate());
}

void OnlineScreen::setKeys(const KeyBindings& keys)
{
    if (!game())
        return;
    m_stage->hud().setKeys(keys);
    m_menuKey = keys.key(GameCommand::Pause);
    m_keyboard.setUp(keys, 1, findKind(m_level)->spaceBar);
}

void OnlineScreen::stop()
{
    m_loop.stop();
    m_play = nullptr;
}

void OnlineScreen::announce(const QString& news)
{
    if (isVisible())
        m_stage->hud().announce(news, namedIcon("network"));
}

void OnlineScreen::showLinkState(const std::optional<net::Loading>& loading)
{
    m_loading = loading;
    if (!m_loop.isRunning())
        present();
}

void OnlineScreen::step()
{
    if (!game())
        return;
    m_keyboard.tap(m_stage->arenaHud().held());
    m_play->step(m_keyboard.take().front());
    if (!game())
        return;
    const std::vector<Event> events = m_play->takeEvents();
    m_stage->addEffects(events, game()->tick());
    emit eventsHappened(m_level.game(), events);
    m_stage->hud().tick();
    if (game()->status() == Status::Playing)
        m_ticks = game()->tick();
    if (game()->isFinished() && m_play->isEndingConfirmed())
        openEnd();
}

void OnlineScreen::present()
{
    if (!game())
        return;
    m_stage->hud().setPrompt(prompt());
    const bool isMoving = m_loop.isRunning() && !m_play->isWaiting() && !game()->isFinished();
    m_stage->present({.game = *game(),
                      .fraction = isMoving ? m_loop.fraction() : 1,
                      .ticks = m_ticks,
                      .isRunning = m_loop.isRunning()});
}

QString OnlineScreen::prompt() const
{
    if (const QStringList stalled = m_play->stalledNames(); !stalled.isEmpty())
        return tr("No answer from %1…").arg(stalled.join(u", "));
    if (m_loading)
        return describeLoading(*m_loading);
    if (m_hasEnded)
        return m_overlay->isVisible() ? QString() : tr("The host chooses what comes next.");
    if (m_play->isWaiting())
        return tr("Waiting for the others…");
    const bool hasNoRival = game()->isContest() && game()->status() == Status::Playing &&
                            std::ranges::count(game()->standings(), false, &Standing::isOut) == 1;
    if (hasNoRival)
        return tr("The battle waits up to %n second(s) for those who left.", nullptr,
                  forfeitTicks / ticksPerSecond);
    return {};
}

void OnlineScreen::closeMenu()
{
    setFocus();
    m_overlay->hide();
    present();
}

QList<MenuOverlay::Item> OnlineScreen::hostItems(const QString& again)
{
    if (!m_play->isHost())
        return {};
    QList<MenuOverlay::Item> items{{"restart", again, [this] { emit restartRequested(); }},
                                   {"lobby", tr("Back to the lobby"), [this] { emit lobbyRequested(); }}};
    if (m_hasNextLevel)
        items.insert(game()->status() == Status::Won && !game()->isContest() ? 0 : 1,
                     {"nextLevel", tr("Next level"), [this] { emit nextRequested(); }});
    return items;
}

void OnlineScreen::openMenu()
{
    if (!game())
        return;
    if (m_hasEnded) {
        openEnd();
        return;
    }
    QList<MenuOverlay::Item> items{{"resume", tr("Back to the game"), [this] { closeMenu(); }}};
    items += hostItems(tr("Restart"));
    items.append({"gameSettings", tr("Controls and sound"), [this] { emit settingsRequested(); }});
    items.append({"leave", tr("Leave"), [this] { emit leaveRequested(); }});
    m_overlay->open(tr("Menu"), tr("The game goes on meanwhile."), items);
}

void OnlineScreen::openEnd()
{
    m_loop.stop();
    m_hasEnded = true;
    m_ticks = m_play->playedTicks();
    m_stage->hud().announce({}, {});
    QList<MenuOverlay::Item> items = hostItems(tr("Play again"));
    if (!m_play->isHost()) // First, so that Esc and Enter do not leave the room.
        items.append({"stay", tr("Stay for the next game"), [this] { closeMenu(); }});
    items.append({"leave", tr("Leave"), [this] { emit leaveRequested(); }});
    const QString time = tr("After %1").arg(formatTicks(m_ticks));
    m_overlay->open(describeOutcome(*game(), m_names),
                    m_play->isHost() ? time : time + u'\n' + tr("The host chooses what comes next."), items);
    m_overlay->ignoreSpace();
    present();
}

void OnlineScreen::keyPressEvent(QKeyEvent* event)
{
    m_loop.catchUp();
    if (m_overlay->isVisible())
        return;
    if (const Qt::Key key = keyByPosition(*event);
        !m_keyboard.press(*event) && !event->isAutoRepeat() &&
        (key == Qt::Key_Escape || key == Qt::Key_Pause || key == m_menuKey))
        openMenu();
}

void OnlineScreen::keyReleaseEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat())
        return;
    m_loop.catchUp();
    m_keyboard.release(*event);
}

void OnlineScreen::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::RightButton)
        m_keyboard.tap(Button::Action);
}

} // namespace tilecade
