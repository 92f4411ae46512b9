#pragma once

#include "contract/game.h"

namespace tilecade {

/// The sounds that the program can synthesise. Any game may use any of them.
enum class Sound {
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
    Spring,
    Stomp,
    Checkpoint,
    Fanfare,
    Fuse,
    Blast,
    Crumble,
    Growl,
    March,
    Knock,
    Clear,
    Topple,
    Chimes,
    Bite,
    SourBite,
    Rainbow,
    Warp,
    Bump,
    Achievement,
    Boing,
    Click,
    Shot,
    Whirr,
    Clank,
    Lift,
    Prick,
    Rustle,
    Jingle,
    Unlock,
    Flutter,
};

constexpr int soundCount = static_cast<int>(Sound::Flutter) + 1;

/// What a game plays for an event, in place of the usual sound of its type.
struct EventSound {
    EventType type;
    Sound sound;
    /// Only for events with this subject, if there is one.
    std::optional<Symbol> subject = std::nullopt;
};

} // namespace tilecade
