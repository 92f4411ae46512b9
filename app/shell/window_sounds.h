#pragma once

#include "sound/sound_effects.h"

#include <QTimer>

namespace tilecade {

class MainWindow;

/// Makes a window heard: its music, its game, its achievements, and a sample after a change of volume.
class WindowSounds {
public:
    explicit WindowSounds(MainWindow& window,
                          SoundEffects::OutputFactory createOutput = SoundEffects::loadAudioModule);

private:
    SoundEffects m_effects;
    /// Music waits until the window is up, and until a quick run of screens is over.
    QTimer m_musicDelay;
};

} // namespace tilecade
