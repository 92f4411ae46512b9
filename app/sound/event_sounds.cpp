#include "sound/event_sounds.h"

#include "adventure/symbols.h"
#include "bomber/symbols.h"
#include "snake/snake_board.h"

#include <array>

namespace tilecade {
namespace {

struct Flavour {
    QStringView game;
    EventType type;
    Sound sound;
    /// Without one, for any subject.
    std::optional<Symbol> subject = std::nullopt;
};

/// The first that fits counts.
constexpr std::array flavours{
    Flavour{u"adventure", EventType::Pickup, Sound::Coin, platformer::coin},
    Flavour{u"adventure", EventType::Pickup, Sound::ExtraLife, adventure::extraLife},
    Flavour{u"adventure", EventType::Pickup, Sound::PowerUp},
    Flavour{u"adventure", EventType::Jump, Sound::Spring},
    Flavour{u"adventure", EventType::Defeat, Sound::Stomp},
    Flavour{u"adventure", EventType::Open, Sound::Checkpoint, adventure::checkpoint},
    Flavour{u"adventure", EventType::Win, Sound::Fanfare},
    Flavour{u"bomber", EventType::Pickup, Sound::ExtraLife, bomber::lifeBonus},
    Flavour{u"bomber", EventType::Pickup, Sound::PowerUp},
    Flavour{u"bomber", EventType::Place, Sound::Growl, bomber::dragon},
    Flavour{u"bomber", EventType::Win, Sound::March},
    Flavour{u"blocks", EventType::Land, Sound::Knock},
    Flavour{u"blocks", EventType::Death, Sound::Topple},
    Flavour{u"blocks", EventType::Win, Sound::Chimes},
    Flavour{u"snake", EventType::Pickup, Sound::SourBite, snake::inverseApple},
    Flavour{u"snake", EventType::Pickup, Sound::Rainbow, snake::rainbowApple},
    Flavour{u"snake", EventType::Pickup, Sound::Warp, emptySymbol}, // Where a bug apple puts the head.
    Flavour{u"snake", EventType::Pickup, Sound::Bite},
    Flavour{u"snake", EventType::Death, Sound::Bump},
};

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
    }
    Q_UNREACHABLE();
}

} // namespace

std::optional<Sound> soundOf(QStringView game, const Event& event)
{
    if (event.type == EventType::Pickup && event.player == nobody) // A bot's luck is no reward.
        return std::nullopt;
    for (const Flavour& flavour : flavours) {
        if (flavour.game == game && flavour.type == event.type &&
            flavour.subject.value_or(event.subject) == event.subject)
            return flavour.sound;
    }
    return commonSoundOf(event.type);
}

} // namespace tilecade
