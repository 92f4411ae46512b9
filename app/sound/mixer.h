#pragma once

#include "sound/recipes.h"

#include <QtGlobal>

#include <array>
#include <span>

namespace tilecade {

/// Adds up the sounds that are playing. Each is synthesised when it is first needed.
class Mixer {
public:
    /// In percent.
    void setVolume(int volume);
    /// Does nothing if the same sound has only just begun, or if too many are playing.
    void start(Sound sound);
    void stop() { m_voices.clear(); }
    bool isSounding() const { return !m_voices.empty(); }
    /// The next samples, with silence after the last sound.
    void render(std::span<qint16> samples);

private:
    struct Voice {
        const Clip* clip;
        size_t position = 0;
    };

    std::array<Clip, soundCount> m_clips;
    std::vector<Voice> m_voices;
    float m_gain = 1;
    float m_wantedGain = 1;
};

} // namespace tilecade
