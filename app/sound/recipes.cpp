#include "sound/recipes.h"

namespace tilecade {
namespace {

/// Notes in turn, `stepMs` apart. The last rings on for `lastMs`.
Recipe tune(Timbre timbre, int stepMs, int lastMs, double level, std::initializer_list<int> pitches)
{
    Recipe notes;
    for (const int pitch : pitches)
        notes.push_back({timbre, stepMs * static_cast<int>(notes.size()), 2 * stepMs, pitch, pitch, level});
    notes.back().lengthMs = lastMs;
    return notes;
}

Recipe together(Recipe first, const Recipe& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace

Recipe recipeOf(Sound sound)
{
    using enum Timbre;
    // A note is {timbre, start, length, pitch, end pitch, level}.
    switch (sound) {
    case Sound::Coin: return tune(Bell, 45, 240, 0.3, {81, 88});
    case Sound::Jump: return {{Flute, 0, 140, 60, 74, 0.26}};
    case Sound::Land: return {{Pure, 0, 70, 50, 40, 0.22}, {Noise, 0, 45, 72, 60, 0.08}};
    case Sound::Death: return {{Reed, 0, 460, 67, 43, 0.3}, {Noise, 0, 360, 100, 70, 0.14}};
    case Sound::Win: return tune(Bell, 85, 560, 0.3, {72, 79, 76, 81, 84});
    case Sound::Hurt: return {{Reed, 0, 110, 64, 57, 0.32}, {Reed, 90, 160, 61, 52, 0.3}};
    case Sound::Defeat: return {{Flute, 0, 90, 79, 67, 0.28}, {Flute, 80, 170, 72, 55, 0.28}};
    case Sound::Door:
        return together(tune(Flute, 90, 320, 0.26, {55, 62, 67}), {{Noise, 0, 300, 50, 66, 0.1}});
    case Sound::PowerUp: return tune(Reed, 45, 200, 0.2, {67, 71, 74, 79});
    case Sound::ExtraLife: return tune(Bell, 70, 400, 0.28, {77, 81, 84, 81, 89});

    case Sound::Spring: return {{Pure, 0, 170, 55, 76, 0.24}, {Flute, 20, 110, 67, 83, 0.08}};
    case Sound::Stomp: return {{Pure, 0, 90, 57, 41, 0.4}, {Flute, 50, 140, 64, 79, 0.24}};
    case Sound::Checkpoint: return tune(Flute, 100, 380, 0.26, {74, 69, 81});
    case Sound::Fanfare:
        return together(tune(Flute, 105, 620, 0.26, {67, 69, 74, 71, 74, 79}),
                        {{Pure, 525, 620, 55, 55, 0.2}});

    case Sound::Fuse: return {{Pure, 0, 90, 55, 48, 0.32}, {Noise, 30, 200, 108, 114, 0.05}};
    case Sound::Blast: return {{Noise, 0, 560, 84, 40, 0.42}, {Pure, 0, 340, 45, 28, 0.36}};
    case Sound::Crumble:
        return {
            {Noise, 60, 90, 93, 84, 0.13}, {Noise, 140, 80, 88, 79, 0.11}, {Noise, 210, 120, 83, 72, 0.1}};
    case Sound::Growl: return {{Reed, 0, 320, 43, 50, 0.18}, {Reed, 0, 320, 44, 51, 0.14}};
    case Sound::March: return tune(Reed, 110, 520, 0.24, {62, 62, 69, 66, 74});

    case Sound::Knock: return {{Bell, 0, 80, 57, 52, 0.36}, {Noise, 0, 30, 90, 80, 0.08}};
    case Sound::Clear:
        return together(tune(Bell, 40, 320, 0.22, {74, 78, 81, 86, 90}), {{Noise, 0, 240, 84, 108, 0.05}});
    case Sound::Topple: return tune(Bell, 110, 520, 0.32, {69, 65, 62, 58, 50});
    case Sound::Chimes: return tune(Bell, 120, 680, 0.28, {74, 81, 78, 83, 81, 86});

    case Sound::Bite: return {{Noise, 0, 45, 100, 88, 0.14}, {Pure, 15, 100, 67, 79, 0.32}};
    case Sound::SourBite: return {{Flute, 0, 110, 79, 66, 0.28}, {Flute, 90, 130, 66, 73, 0.24}};
    case Sound::Rainbow: return tune(Pure, 38, 260, 0.22, {72, 74, 76, 79, 81, 84, 88});
    case Sound::Warp: return {{Pure, 60, 130, 88, 60, 0.2}, {Pure, 160, 170, 60, 91, 0.2}};
    case Sound::Bump: return {{Pure, 0, 160, 52, 36, 0.42}, {Flute, 110, 420, 64, 49, 0.24}};

    case Sound::Boing:
        return {{Pure, 0, 110, 48, 67, 0.34}, {Flute, 70, 300, 62, 84, 0.2}, {Pure, 90, 260, 55, 77, 0.12}};
    case Sound::Click:
        return {{Bell, 0, 50, 76, 72, 0.24}, {Noise, 0, 30, 104, 96, 0.12}, {Bell, 90, 130, 62, 57, 0.32}};
    case Sound::Shot: return {{Noise, 0, 240, 80, 48, 0.22}, {Pure, 0, 170, 47, 33, 0.26}};
    case Sound::Whirr: return {{Reed, 0, 260, 40, 47, 0.1}, {Noise, 0, 240, 66, 72, 0.06}};
    case Sound::Clank: return {{Bell, 0, 140, 62, 61, 0.2}, {Bell, 0, 90, 69, 68, 0.1}};
    case Sound::Lift: return tune(Pure, 90, 240, 0.16, {64, 71});
    case Sound::Prick: return {{Bell, 0, 130, 98, 94, 0.2}, {Noise, 0, 70, 116, 104, 0.14}};
    case Sound::Rustle: return {{Noise, 0, 70, 96, 104, 0.06}, {Pure, 20, 130, 79, 81, 0.12}};
    case Sound::Jingle: return tune(Bell, 55, 380, 0.24, {88, 93, 90, 95});
    case Sound::Unlock:
        return {{Noise, 0, 40, 100, 90, 0.16}, {Bell, 70, 90, 64, 64, 0.26}, {Bell, 170, 380, 76, 76, 0.26}};
    case Sound::Flutter:
        return {{Pure, 0, 80, 60, 46, 0.32}, {Flute, 40, 70, 86, 91, 0.16}, {Flute, 120, 150, 91, 79, 0.16}};

    case Sound::Achievement:
        return together(tune(Bell, 130, 900, 0.24, {79, 86, 91}), {{Bell, 260, 900, 83, 83, 0.16}});
    }
    return {};
}

} // namespace tilecade
