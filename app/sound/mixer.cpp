#include "sound/mixer.h"

#include "sound/audio_output.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tilecade {

namespace {

float gainOf(int volume)
{
    const float share = static_cast<float>(volume) / 100;
    return share * share; // Closer to how loudness is heard than a straight line.
}

} // namespace

void Mixer::setVolume(int volume)
{
    m_wantedGain = gainOf(volume);
    if (m_voices.empty())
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

void Mixer::setMusic(const Score* score, int volume)
{
    m_wantedScore = volume > 0 ? score : nullptr;
    m_wantedMusicGain = gainOf(volume);
}

void Mixer::stop()
{
    m_voices.clear();
    m_music.reset();
}

float Mixer::nextMusicSample()
{
    constexpr float fadeStep = 1.0F / samplesPerSecond;
    if (!m_music && m_wantedScore) {
        m_music.emplace(*m_wantedScore);
        m_musicGain = m_wantedMusicGain;
    }
    if (!m_music)
        return 0;
    const bool isWanted = &m_music->score() == m_wantedScore;
    m_musicGain =
        std::clamp(isWanted ? m_wantedMusicGain : 0, m_musicGain - fadeStep, m_musicGain + fadeStep);
    const float sample = m_music->next() * m_musicGain;
    if (!isWanted && m_musicGain == 0)
        m_music.reset();
    return sample;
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
        const float sounds = std::tanh(drive * sum) * m_gain;
        // The music takes the room that the sounds leave.
        const float mixed = sounds + nextMusicSample() * (1 - std::abs(sounds));
        sample = static_cast<qint16>(mixed * std::numeric_limits<qint16>::max());
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.position == voice.clip->size(); });
}

} // namespace tilecade
