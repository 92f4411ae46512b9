#pragma once

#include "schema/level_schema.h"
#include "sound/synthesiser.h"

#include <array>
#include <span>
#include <string_view>

namespace tilecade {

/// A piece of music, written in eighth notes, eight to a bar.
///
/// In a line of notes 1 to 7 are the steps of the scale, a to g those an octave up, and A to G those an
/// octave down. A dash holds the note, a dot is a rest, and spaces are only for the eye.
struct Score {
    enum class Mode { Major, Minor, Dorian, Lydian };

    /// A game, a world, or "GAME/WORLD".
    const char* name;
    int eighthMs;
    /// The MIDI number of the melody's first step.
    int key;
    Mode mode;
    /// The melody is played twice, first by one and then by the other.
    std::array<Timbre, 2> leads;
    /// For each bar, the step that its chord stands on.
    std::string_view chords;
    std::string_view melody;
    // One bar each, counted from the chord's step.
    std::string_view bass;
    std::string_view accompaniment;
    /// k is the bass drum, s the snare and h the hi-hat.
    std::string_view drums;
};

std::span<const Score> allScores();
const Score& menuScore();
/// Its world's, or else its game's.
const Score& scoreFor(const LevelSchema& level);

} // namespace tilecade
