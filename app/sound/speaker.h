#pragma once

#include "sound/audio_output.h"
#include "sound/mixer.h"

#include <QBasicTimer>
#include <QDeadlineTimer>
#include <QObject>

#include <memory>

namespace tilecade {

/// Feeds the mixer's samples to an output, which is open only while something sounds.
class Speaker : public QObject {
public:
    void setOutput(std::unique_ptr<AudioOutput> output) { m_output = std::move(output); }
    void setVolume(int volume) { m_mixer.setVolume(volume); }
    void play(Sound sound);
    void setMusic(const Score* score, int volume);

protected:
    void timerEvent(QTimerEvent* /*event*/) override { feed(); }

private:
    /// False if there is no device now.
    bool open();
    void feed();

    Mixer m_mixer;
    std::unique_ptr<AudioOutput> m_output;
    /// Runs while the output is open.
    QBasicTimer m_feeding;
    qsizetype m_silentSamples = 0;
    /// When to give up on an output that takes nothing.
    QDeadlineTimer m_patience;
    /// Until then an output that did not open is left alone.
    QDeadlineTimer m_nextAttempt;
};

} // namespace tilecade
