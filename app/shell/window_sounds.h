#pragma once

#include "sound/sound_effects.h"

namespace tilecade {

class MainWindow;

/// Makes a window heard: its game, its achievements, and a sample after a change of volume.
class WindowSounds {
public:
    explicit WindowSounds(MainWindow& window,
                          SoundEffects::OutputFactory createOutput = SoundEffects::loadAudioModule);

private:
    SoundEffects m_effects;
};

} // namespace tilecade
