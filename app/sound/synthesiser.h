#pragma once

#include <vector>

namespace tilecade {

enum class Timbre {
    Pure,
    Flute,
    Reed, ///< A square wave without its harsh overtones.
    Bell,
    Noise, ///< The pitch is where its treble ends.
};

/// Swells in a few milliseconds and dies away over its length, while it glides from one pitch to another.
struct Note {
    Timbre timbre;
    int startMs;
    int lengthMs;
    /// In MIDI numbers: 60 is middle C, and 12 more is an octave up.
    int pitch;
    int endPitch;
    double level;
};

using Recipe = std::vector<Note>;
using Clip = std::vector<float>;

Clip synthesise(const Recipe& recipe);

} // namespace tilecade
