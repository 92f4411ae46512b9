#pragma once

#include "replay/replay.h"

#include <QObject>

namespace tilecade {

class LocalSession;
class PlayScreen;
class ReplayBar;

/// Shows replays on a play screen, with a bar below it for pausing, seeking, saving and taking over.
class ReplayViewer : public QObject {
    Q_OBJECT

public:
    /// Becomes a child of the screen.
    explicit ReplayViewer(PlayScreen& screen);

    /// The one on the screen. It must stay until the next.
    void setSession(LocalSession& session) { m_session = &session; }
    /// Says why, if it cannot.
    void watch(const Result<Replay>& replay);

signals:
    /// The replay up to this moment has become the attempt, which waits for the first key.
    void takenOver();
    void closeRequested();

protected:
    /// While a replay is watched, the screen's keys work the bar.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isWatching() const;
    bool hasEnded() const;
    void showState();
    void togglePause();
    void seek(int tick);
    void finishSeek();
    void takeOver();
    void save();

    PlayScreen* m_screen;
    ReplayBar* m_bar;
    LocalSession* m_session = nullptr;
    bool m_takesOverAfterSeek = false;
};

} // namespace tilecade
