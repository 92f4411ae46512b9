#pragma once

#include "sound/recipes.h"
#include "sound/sequencer.h"

#include <QtGlobal>

#include <array>
#include <optional>
#include <span>

namespace tilecade {

/// Adds up the music and the sounds that are playing. Each sound is synthesised when it is first needed.
class Mixer {
public:
    /// In percent.
    void setVolume(int volume);
    /// Does nothing if the same sound has only just begun, or if too many are playing.
    void start(Sound sound);
    /// The music that is playing fades out first. Null, or a volume of 0, is silence.
    void setMusic(const Score* score, int volume);
    /// Music begins again with the next render().
    void stop();
    bool isSounding() const { return !m_voices.empty() || m_music || m_wantedScore; }
    bool wantsMusic() const { return m_wantedScore != nullptr; }
    /// The next samples, with silence after the last sound.
    void render(std::span<qint16> samples);

private:
    struct Voice {
        const Clip* clip;
        size_t position = 0;
    };

    float nextMusicSample();

    std::array<Clip, soundCount> m_clips;
    std::vector<Voice> m_voices;
    float m_gain = 1;
    float m_wantedGain = 1;
    std::optional<Sequencer> m_music;
    const Score* m_wantedScore = nullptr;
    float m_musicGain = 0;
    float m_wantedMusicGain = 0;
};

} // namespace tilecade
