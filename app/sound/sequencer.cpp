#include "sound/sequencer.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <string>

namespace tilecade {

namespace {

constexpr int eighthsInBar = 8;
constexpr int stepsInOctave = 7;

std::string withoutSpaces(std::string_view written)
{
    std::string line(written);
    std::erase(line, ' ');
    return line;
}

/// From 0 for the key note. None for a rest or a dash.
std::optional<int> scaleStepOf(char letter)
{
    const size_t place = std::string_view("ABCDEFG1234567abcdefg").find(letter);
    return place == std::string_view::npos ? std::nullopt
                                           : std::optional(static_cast<int>(place) - stepsInOctave);
}

int pitchOf(const Score& score, int step)
{
    // In the order of Score::Mode.
    constexpr std::array<std::array<int, stepsInOctave>, 4> scales{
        {{0, 2, 4, 5, 7, 9, 11}, {0, 2, 3, 5, 7, 8, 10}, {0, 2, 3, 5, 7, 9, 10}, {0, 2, 4, 6, 7, 9, 11}}};
    const int fromBelow = step + 4 * stepsInOctave;
    return score.key + 12 * (fromBelow / stepsInOctave - 4) +
           scales.at(static_cast<size_t>(score.mode)).at(fromBelow % stepsInOctave);
}

/// How one line of a score is played.
struct Part {
    Timbre timbre;
    double level;
    /// In steps of the scale.
    int transposition;
};

void addLine(Recipe& notes, const Score& score, std::string_view line, int firstEighth, Part part)
{
    for (size_t index = 0; index < line.size(); ++index) {
        const std::optional<int> step = scaleStepOf(line[index]);
        if (!step)
            continue;
        const auto eighths =
            static_cast<int>(std::min(line.find_first_not_of('-', index + 1), line.size()) - index);
        const int pitch = pitchOf(score, *step + part.transposition);
        // A note dies away over its length, so it is given more than it is written with.
        notes.push_back({part.timbre, (firstEighth + static_cast<int>(index)) * score.eighthMs,
                         (3 * eighths + 2) * score.eighthMs / 2, pitch, pitch, part.level});
    }
}

void addDrums(Recipe& notes, const Score& score, int firstEighth)
{
    for (int index = 0; index < eighthsInBar; ++index) {
        const int start = (firstEighth + index) * score.eighthMs;
        if (score.drums[index] == 'k')
            notes.push_back({Timbre::Pure, start, 130, 50, 30, 0.2});
        else if (score.drums[index] == 's')
            notes.push_back({Timbre::Noise, start, 110, 104, 94, 0.06});
        else if (score.drums[index] == 'h')
            notes.push_back({Timbre::Noise, start, 40, 122, 122, 0.025});
    }
}

Recipe arrange(const Score& score)
{
    const std::string melody = withoutSpaces(score.melody);
    const std::string chords = withoutSpaces(score.chords);
    Recipe notes;
    int eighth = 0;
    for (const Timbre lead : score.leads) {
        addLine(notes, score, melody, eighth, {lead, 0.19, 0});
        for (const char chord : chords) {
            // The upper chords go down an octave, which keeps the accompaniment under the melody.
            const int root = (scaleStepOf(chord).value_or(0) + 2) % stepsInOctave - 2;
            addLine(notes, score, score.bass, eighth, {Timbre::Flute, 0.15, root - 2 * stepsInOctave});
            addLine(notes, score, score.accompaniment, eighth, {Timbre::Bell, 0.07, root - stepsInOctave});
            addDrums(notes, score, eighth);
            eighth += eighthsInBar;
        }
    }
    std::ranges::stable_sort(notes, {}, &Note::startMs);
    return notes;
}

} // namespace

Sequencer::Sequencer(const Score& score)
    : m_score(&score), m_notes(arrange(score)),
      m_samplesInLoop(score.leads.size() * withoutSpaces(score.melody).size() * samplesIn(score.eighthMs))
{}

float Sequencer::next()
{
    for (; m_nextNote < m_notes.size() && samplesIn(m_notes[m_nextNote].startMs) == m_position; ++m_nextNote)
        m_tones.emplace_back(m_notes[m_nextNote]);
    if (++m_position == m_samplesInLoop) {
        m_position = 0;
        m_nextNote = 0;
    }
    float sum = 0;
    for (Tone& tone : m_tones)
        sum += tone.next();
    std::erase_if(m_tones, std::mem_fn(&Tone::isOver));
    return sum;
}

} // namespace tilecade
