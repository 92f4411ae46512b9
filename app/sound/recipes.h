#pragma once

#include "sound/synthesiser.h"

namespace tilecade {

enum class Sound {
    // Any game
    Coin,
    Jump,
    Land,
    Death,
    Win,
    Hurt,
    Defeat,
    Door,
    PowerUp,
    ExtraLife,
    // Adventure
    Spring,
    Stomp,
    Checkpoint,
    Fanfare,
    // Bomber
    Fuse,
    Blast,
    Crumble,
    Growl,
    March,
    // Blocks
    Knock,
    Clear,
    Topple,
    Chimes,
    // Snake
    Bite,
    SourBite,
    Rainbow,
    Warp,
    Bump,
    // The window
    Achievement,
};

constexpr int soundCount = static_cast<int>(Sound::Achievement) + 1;

Recipe recipeOf(Sound sound);

} // namespace tilecade
