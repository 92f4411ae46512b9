#pragma once

#include "contract/game.h"
#include "sound/audio_output.h"
#include "sound/recipes.h"

#include <QThread>

#include <functional>

namespace tilecade {

class Speaker;
struct Score;

/// Plays sounds and music, once they have a volume. Everything that may wait for audio happens on a thread of
/// its own, which starts with the first game, sound or music.
class SoundEffects : public QObject {
public:
    /// Called on that thread. It may return null.
    using OutputFactory = std::function<std::unique_ptr<AudioOutput>()>;

    static std::unique_ptr<AudioOutput> loadAudioModule();

    explicit SoundEffects(OutputFactory createOutput) : m_createOutput(std::move(createOutput)) {}
    ~SoundEffects() override;

    /// At 0 the sound is off.
    void setVolume(int percent);
    /// Plays each sound of one tick's events once.
    void hear(const QString& game, std::span<const Event> events);
    void play(Sound sound);
    /// Null, or a volume of 0, is silence.
    void setMusic(const Score* score, int volume);

private:
    /// False if there is no need, since the sound is off.
    bool prepare();
    void startThread();

    OutputFactory m_createOutput;
    int m_volume = 0;
    std::unique_ptr<QThread> m_thread;
    /// Lives on the thread, and goes with it.
    Speaker* m_speaker = nullptr;
};

} // namespace tilecade
