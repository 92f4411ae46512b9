#pragma once

#include <array>
#include <vector>

#include <QRandomGenerator>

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

/// A note as it sounds, a sample at a time.
class Tone {
public:
    explicit Tone(const Note& note);

    bool isOver() const { return m_index == m_length; }
    float next();

private:
    /// White noise through two low-pass filters, about as loud wherever they cut.
    double nextNoise(double cutOff);

    Note m_note;
    size_t m_length;
    size_t m_index = 0;
    double m_phase = 0;
    QRandomGenerator m_random{1};
    std::array<double, 2> m_filtered{};
};

size_t samplesIn(int milliseconds);
Clip synthesise(const Recipe& recipe);

} // namespace tilecade
