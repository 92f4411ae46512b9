#pragma once

#include "sound/scores.h"

namespace tilecade {

/// Plays a score round and round. Its notes are synthesised as they come, so it takes no memory to speak of,
/// and those that ring past the end go on over the beginning.
class Sequencer {
public:
    explicit Sequencer(const Score& score);

    const Score& score() const { return *m_score; }
    size_t samplesInLoop() const { return m_samplesInLoop; }
    float next();

private:
    const Score* m_score;
    /// By their start.
    Recipe m_notes;
    size_t m_samplesInLoop;
    size_t m_position = 0;
    size_t m_nextNote = 0;
    std::vector<Tone> m_tones;
};

} // namespace tilecade
