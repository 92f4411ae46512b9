#include "sound/synthesiser.h"

#include "sound/audio_output.h"

#include <QRandomGenerator>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tilecade {
namespace {

constexpr size_t samplesIn(int milliseconds)
{
    return static_cast<size_t>(milliseconds) * samplesPerSecond / 1000;
}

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

/// White noise through two low-pass filters, about as loud wherever they cut.
class Rumble {
public:
    double next(double cutOff)
    {
        const double share = 1 - std::exp(-cutOff);
        m_first += share * (m_random.bounded(2.0) - 1 - m_first);
        m_second += share * (m_first - m_second);
        return 1.4 * m_second / std::sqrt(share);
    }

private:
    QRandomGenerator m_random{1};
    double m_first = 0;
    double m_second = 0;
};

void addNote(const Note& note, Clip& clip)
{
    constexpr double swellSamples = samplesIn(5);
    const size_t start = samplesIn(note.startMs);
    const size_t length = samplesIn(note.lengthMs);
    clip.resize(std::max(clip.size(), start + length));
    Rumble rumble;
    double phase = 0;
    for (size_t index = 0; index < length; ++index) {
        const double left = 1 - static_cast<double>(index) / static_cast<double>(length);
        const double step = radiansPerSample(std::lerp(note.endPitch, note.pitch, left));
        const double envelope = std::min(1.0, static_cast<double>(index) / swellSamples) * left * left;
        const double wave =
            note.timbre == Timbre::Noise ? rumble.next(step) : toneAt(note.timbre, phase, left);
        clip[start + index] += static_cast<float>(note.level * envelope * wave);
        phase += step;
    }
}

} // namespace

Clip synthesise(const Recipe& recipe)
{
    Clip clip;
    for (const Note& note : recipe)
        addNote(note, clip);
    return clip;
}

} // namespace tilecade
