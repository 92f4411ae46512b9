#include "play/replay_viewer.h"

#include "play/hud.h"
#include "play/local_session.h"
#include "play/play_screen.h"
#include "play/replay_bar.h"
#include "replay/replay_file.h"
#include "schema/file_io.h"
#include "ui/widgets.h"

#include <QDir>
#include <QKeyEvent>

namespace tilecade {

namespace {

/// Each player's, in the tick that is on the screen.
QList<Buttons> buttonsHeldIn(const Run& run)
{
    const int tick = run.game().tick();
    QList<Buttons> held;
    for (const InputScript& script : run.replay().scripts)
        held.append(tick > 0 && !run.isAtEnd() ? script.at(tick - 1) : Buttons());
    return held;
}

} // namespace

ReplayViewer::ReplayViewer(PlayScreen& screen) : QObject(&screen), m_screen(&screen), m_bar(new ReplayBar)
{
    screen.addFooter(m_bar);
    screen.installEventFilter(this);
    connect(&screen, &PlayScreen::aboutToPresent, this, &ReplayViewer::showState);
    connect(&screen, &PlayScreen::ticked, this, [this] {
        if (hasEnded())
            m_screen->hold();
    });
    connect(m_bar, &ReplayBar::pauseToggled, this, &ReplayViewer::togglePause);
    connect(m_bar, &ReplayBar::sought, this, &ReplayViewer::seek);
    connect(m_bar, &ReplayBar::speedChanged, this, &ReplayViewer::showState);
    connect(m_bar, &ReplayBar::takeOverRequested, this, &ReplayViewer::takeOver);
    connect(m_bar, &ReplayBar::saveRequested, this, &ReplayViewer::save);
    connect(m_bar, &ReplayBar::closeRequested, this, &ReplayViewer::closeRequested);
}

void ReplayViewer::watch(const Result<Replay>& replay)
{
    if (const Result<> watching = replay ? m_session->watch(*replay) : Failure{replay.error()}; !watching) {
        showError(m_screen, watching.error());
        return;
    }
    connect(m_session->playback(), &Playback::progressed, this, &ReplayViewer::showState);
    connect(m_session->playback(), &Playback::arrived, this, &ReplayViewer::finishSeek);
    m_takesOverAfterSeek = false;
    m_bar->resetSpeed();
    m_screen->resetView();
    m_screen->resume();
}

bool ReplayViewer::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !isWatching())
        return false;
    const auto& press = static_cast<const QKeyEvent&>(*event);
    const bool isKeypad = press.modifiers().testFlag(Qt::KeypadModifier); // Here its arrows are arrows.
    m_bar->handleKey(isKeypad ? static_cast<Qt::Key>(press.key()) : keyByPosition(press),
                     press.isAutoRepeat());
    return true;
}

bool ReplayViewer::isWatching() const
{
    return m_session && m_session->isWatching();
}

bool ReplayViewer::hasEnded() const
{
    return isWatching() && !m_session->isSeeking() && m_session->run().isAtEnd();
}

void ReplayViewer::showState()
{
    const Playback* playback = m_session->playback();
    m_screen->setSpeed(playback ? m_bar->speed() : 1);
    if (playback)
        m_bar->showState(*playback, m_screen->isRunning());
    m_bar->setVisible(playback != nullptr);
    m_screen->hud().showButtons(m_session->kind(),
                                playback ? buttonsHeldIn(playback->run()) : QList<Buttons>());
    if (playback && playback->isSeeking())
        m_screen->hud().showProgress(tr("Seeking…"), playback->progress());
    else
        m_screen->hud().showProgress({}, 0);
}

void ReplayViewer::togglePause()
{
    if (hasEnded())
        seek(0);
    if (m_screen->isRunning())
        m_screen->hold();
    else
        m_screen->resume();
}

void ReplayViewer::seek(int tick)
{
    m_screen->hud().clearNews();
    m_takesOverAfterSeek = false;
    m_session->seek(tick);
    showState();
}

void ReplayViewer::finishSeek()
{
    m_screen->resetView();
    m_screen->present();
    // Later, since taking over deletes the sender.
    if (std::exchange(m_takesOverAfterSeek, false))
        QMetaObject::invokeMethod(this, &ReplayViewer::takeOver, Qt::QueuedConnection);
}

void ReplayViewer::takeOver()
{
    m_takesOverAfterSeek = m_session->isSeeking();
    if (m_takesOverAfterSeek || !isWatching() || m_session->game().status() != Status::Playing)
        return;
    m_session->takeOver();
    emit takenOver();
    QString prompt = tr("Your turn: press a key to go on from here.");
    if (m_session->game().players() > 1)
        prompt += u'\n' + tr("Other players follow the replay until their own keys are pressed.");
    m_screen->hud().clearNews();
    m_screen->hud().setPrompt(prompt);
    m_screen->takeUpKeys();
    m_screen->hold();
}

void ReplayViewer::save()
{
    m_screen->hold();
    const QString path = askForFileToSave(
        m_screen, unusedPath(QDir::home().filePath(tr("My run") + ".replay")), tr("Replays (*.replay)"));
    if (path.isEmpty())
        return;
    if (const Result<> written = writeFile(path, writeReplay(m_session->run().replay())); !written)
        showError(m_screen, written.error());
    else
        m_screen->hud().announce(tr("Replay saved"), namedIcon("save"));
}

} // namespace tilecade
