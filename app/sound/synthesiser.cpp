#include "sound/synthesiser.h"

#include "sound/audio_output.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tilecade {
namespace {

double radiansPerSample(double pitch)
{
    return 2 * std::numbers::pi * 440 * std::exp2((pitch - 69) / 12) / samplesPerSecond;
}

/// The overtones of a bell go before its note does, so they depend on how much of it is `left`.
double toneAt(Timbre timbre, double phase, double left)
{
    const auto overtone = [phase](double multiple) { return std::sin(multiple * phase); };
    switch (timbre) {
    case Timbre::Flute: return 0.85 * overtone(1) + 0.2 * overtone(2) + 0.06 * overtone(3);
    case Timbre::Reed: return 0.85 * overtone(1) + 0.24 * overtone(3) + 0.09 * overtone(5);
    case Timbre::Bell: return 0.75 * overtone(1) + left * left * (0.2 * overtone(2) + 0.1 * overtone(4.2));
    default: return overtone(1);
    }
}

} // namespace

size_t samplesIn(int milliseconds)
{
    return static_cast<size_t>(milliseconds) * samplesPerSecond / 1000;
}

Tone::Tone(const Note& note) : m_note(note), m_length(samplesIn(note.lengthMs)) {}

double Tone::nextNoise(double cutOff)
{
    const double share = 1 - std::exp(-cutOff);
    m_filtered[0] += share * (m_random.bounded(2.0) - 1 - m_filtered[0]);
    m_filtered[1] += share * (m_filtered[0] - m_filtered[1]);
    return 1.4 * m_filtered[1] / std::sqrt(share);
}

float Tone::next()
{
    const auto age = static_cast<double>(m_index++);
    const double left = 1 - age / static_cast<double>(m_length);
    const double step = radiansPerSample(std::lerp(m_note.endPitch, m_note.pitch, left));
    const double envelope = std::min(1.0, age / static_cast<double>(samplesIn(5))) * left * left;
    const double wave =
        m_note.timbre == Timbre::Noise ? nextNoise(step) : toneAt(m_note.timbre, m_phase, left);
    m_phase += step;
    return static_cast<float>(m_note.level * envelope * wave);
}

Clip synthesise(const Recipe& recipe)
{
    Clip clip;
    for (const Note& note : recipe) {
        size_t place = samplesIn(note.startMs);
        clip.resize(std::max(clip.size(), place + samplesIn(note.lengthMs)));
        for (Tone tone(note); !tone.isOver();)
            clip[place++] += tone.next();
    }
    return clip;
}

} // namespace tilecade
