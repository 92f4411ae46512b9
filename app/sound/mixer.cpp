#include "sound/mixer.h"

#include "sound/audio_output.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tilecade {

void Mixer::setVolume(int volume)
{
    const float share = static_cast<float>(volume) / 100;
    m_wantedGain = share * share; // Closer to how loudness is heard than a straight line.
    if (!isSounding())
        m_gain = m_wantedGain;
}

void Mixer::start(Sound sound)
{
    constexpr size_t mostVoices = 24;
    constexpr size_t shortestGap = samplesPerSecond / 25;
    Clip& clip = m_clips.at(static_cast<size_t>(sound));
    const auto hasJustBegun = [&](const Voice& voice) {
        return voice.clip == &clip && voice.position < shortestGap;
    };
    if (m_voices.size() >= mostVoices || std::ranges::any_of(m_voices, hasJustBegun))
        return;
    if (clip.empty())
        clip = synthesise(recipeOf(sound));
    m_voices.push_back({&clip});
}

void Mixer::render(std::span<qint16> samples)
{
    constexpr float drive = 1.6F;
    constexpr float gainStep = 100.0F / samplesPerSecond; // A sudden change would click.
    for (qint16& sample : samples) {
        float sum = 0;
        for (Voice& voice : m_voices) {
            if (voice.position < voice.clip->size())
                sum += (*voice.clip)[voice.position++];
        }
        m_gain = std::clamp(m_wantedGain, m_gain - gainStep, m_gain + gainStep);
        // tanh() rounds off a loud moment that would otherwise clip.
        sample = static_cast<qint16>(std::tanh(drive * sum) * m_gain * std::numeric_limits<qint16>::max());
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.position == voice.clip->size(); });
}

} // namespace tilecade
