#include "sound/speaker.h"

namespace tilecade {

constexpr int feedingIntervalMs = 10;
constexpr std::chrono::seconds longestStall(3);
/// Sounds queue up behind a server that does not answer, and must not each wait for it.
constexpr std::chrono::seconds pauseAfterFailure(1);
/// Closing drops what the device has not played yet, so this much silence follows the last sound.
constexpr qsizetype trailingSilence = samplesPerSecond / 2;

bool Speaker::open()
{
    if (!m_feeding.isActive()) {
        if (!m_output || !m_nextAttempt.hasExpired())
            return false;
        if (!m_output->open()) {
            m_nextAttempt.setRemainingTime(pauseAfterFailure);
            return false;
        }
        m_feeding.start(feedingIntervalMs, Qt::PreciseTimer, this);
        m_patience.setRemainingTime(longestStall);
    }
    m_silentSamples = 0;
    return true;
}

void Speaker::play(Sound sound)
{
    if (open())
        m_mixer.start(sound);
}

void Speaker::setMusic(const Score* score, int volume)
{
    m_mixer.setMusic(score, volume);
    if (m_mixer.wantsMusic())
        open();
}

void Speaker::feed()
{
    const std::optional<qsizetype> room = m_output->room();
    if (room && *room > 0) {
        m_silentSamples += m_mixer.isSounding() ? 0 : *room;
        std::vector<qint16> samples(*room);
        m_mixer.render(samples);
        m_output->write(samples);
        m_patience.setRemainingTime(longestStall);
    }
    if (!room || m_silentSamples >= trailingSilence || m_patience.hasExpired()) {
        m_feeding.stop();
        m_mixer.stop();
        m_output->close();
    }
}

} // namespace tilecade
