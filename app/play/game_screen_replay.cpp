#include "play/game_screen.h"

#include "play/hud.h"
#include "play/replay_bar.h"
#include "play/stage.h"
#include "replay/replay_file.h"
#include "schema/file_io.h"
#include "ui/widgets.h"

#include <QDir>

namespace tilecade {

void GameScreen::connectReplayBar()
{
    connect(m_replayBar, &ReplayBar::sought, this, &GameScreen::seek);
    connect(m_replayBar, &ReplayBar::speedChanged, &m_loop, &GameLoop::setSpeed);
    connect(m_replayBar, &ReplayBar::takeOverRequested, this, &GameScreen::takeOver);
    connect(m_replayBar, &ReplayBar::saveRequested, this, &GameScreen::saveReplay);
    connect(m_replayBar, &ReplayBar::closeRequested, this, &GameScreen::closeReplay);
    connect(m_replayBar, &ReplayBar::pauseToggled, this, [this] {
        if (hasReplayEnded())
            seek(0);
        isRunning() ? hold() : resume();
    });
}

void GameScreen::watch(const Result<Replay>& replay)
{
    if (const Result<> watching = replay ? m_session->watch(*replay) : Failure{replay.error()}; !watching) {
        showError(this, watching.error());
        return;
    }
    connect(m_session->playback(), &Playback::progressed, this, &GameScreen::presentReplayState);
    connect(m_session->playback(), &Playback::arrived, this, &GameScreen::finishSeek);
    m_takesOverAfterSeek = false;
    m_replayBar->resetSpeed();
    showGame();
    resume();
}

void GameScreen::seek(int tick)
{
    m_stage->hud().announce({}, {});
    m_takesOverAfterSeek = false;
    m_session->seek(tick);
    presentReplayState();
}

void GameScreen::finishSeek()
{
    showGame();
    present();
    // Later, since taking over deletes the sender.
    if (std::exchange(m_takesOverAfterSeek, false))
        QMetaObject::invokeMethod(this, &GameScreen::takeOver, Qt::QueuedConnection);
}

bool GameScreen::hasReplayEnded() const
{
    return !m_session->isSeeking() && m_session->run().isAtEnd();
}

void GameScreen::presentReplayState()
{
    const Playback* playback = m_session->playback();
    if (playback)
        m_replayBar->showState(*m_session, isRunning());
    m_replayBar->setVisible(playback != nullptr);
    if (playback && playback->isSeeking())
        m_stage->hud().showProgress(tr("Seeking…"), playback->progress());
    else
        m_stage->hud().showProgress({}, 0);
}

void GameScreen::takeOver()
{
    m_takesOverAfterSeek = m_session->isSeeking();
    if (m_takesOverAfterSeek || !m_session->isWatching() || m_session->game().status() != Status::Playing)
        return;
    m_stage->hud().announce({}, {});
    m_session->takeOver();
    m_setup.replay.reset();
    m_setup.players = std::max(m_setup.players, m_session->game().players());
    QString prompt = tr("Your turn: press a key to go on from here.");
    if (m_session->game().players() > 1)
        prompt += u'\n' + tr("Other players follow the replay until their own keys are pressed.");
    m_stage->hud().setPrompt(prompt);
    takeUpKeys();
    hold();
}

void GameScreen::saveReplay()
{
    hold();
    const QString path = askForFileToSave(this, unusedPath(QDir::home().filePath(tr("My run") + ".replay")),
                                          tr("Replays (*.replay)"));
    if (path.isEmpty())
        return;
    if (const Result<> written = writeFile(path, writeReplay(m_session->run().replay())); !written)
        showError(this, written.error());
    else
        m_stage->hud().announce(tr("Replay saved"), namedIcon("save"));
}

void GameScreen::closeReplay()
{
    if (m_setup.replay) {
        emit leaveRequested();
        return;
    }
    m_session->stopWatching();
    showGame();
    pause();
}

} // namespace tilecade
