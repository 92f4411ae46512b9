#include "sound/event_sounds.h"

#include "contract/registry.h"

#include <algorithm>

namespace tilecade {
namespace {

Sound commonSoundOf(EventType type)
{
    switch (type) {
    case EventType::Pickup: return Sound::Coin;
    case EventType::Jump: return Sound::Jump;
    case EventType::Land: return Sound::Land;
    case EventType::Death: return Sound::Death;
    case EventType::Win: return Sound::Win;
    case EventType::Clear: return Sound::Clear;
    case EventType::Place: return Sound::Fuse;
    case EventType::Blast: return Sound::Blast;
    case EventType::Crumble: return Sound::Crumble;
    case EventType::Defeat: return Sound::Defeat;
    case EventType::Hurt: return Sound::Hurt;
    case EventType::Open: return Sound::Door;
    case EventType::Throw: return Sound::Boing;
    case EventType::Vanish:
    case EventType::Appear: return Sound::Warp;
    case EventType::Switch: return Sound::Click;
    case EventType::Fire: return Sound::Shot;
    case EventType::Ride: return Sound::Whirr;
    case EventType::Prick: return Sound::Prick;
    case EventType::Notice: return Sound::Rustle;
    }
    Q_UNREACHABLE();
}

} // namespace

std::optional<Sound> soundOf(QStringView game, const Event& event)
{
    if (event.type == EventType::Pickup &&
        event.player == nobody) // A bot's pick-up would sound like the player's.
        return std::nullopt;
    if (const auto kind = std::ranges::find(gameKinds(), game, &GameKind::id); kind != gameKinds().end()) {
        for (const EventSound& own : (*kind)->sounds) {
            if (own.type == event.type && (!own.subject || own.subject == event.subject))
                return own.sound;
        }
    }
    return commonSoundOf(event.type);
}

} // namespace tilecade
