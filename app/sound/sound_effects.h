#pragma once

#include "contract/game.h"
#include "sound/audio_output.h"
#include "sound/recipes.h"

#include <QThread>

#include <functional>

namespace tilecade {

class MainWindow;
class Speaker;

/// Makes a window heard. Everything that may wait for audio happens on a thread of its own, which starts
/// with the first game or the first sound.
class SoundEffects : public QObject {
public:
    /// Called on that thread. It may return null.
    using OutputFactory = std::function<std::unique_ptr<AudioOutput>()>;

    explicit SoundEffects(MainWindow& window, OutputFactory createOutput = loadAudioModule);
    ~SoundEffects() override;

private:
    static std::unique_ptr<AudioOutput> loadAudioModule();

    void takeUpVolume();
    void hear(const QString& game, std::span<const Event> events);
    void play(Sound sound);
    /// False if there is no need, since the sound is off.
    bool prepare();

    const MainWindow* m_window;
    OutputFactory m_createOutput;
    int m_volume = 0;
    std::unique_ptr<QThread> m_thread;
    /// Lives on the thread, and goes with it.
    Speaker* m_speaker = nullptr;
};

} // namespace tilecade
