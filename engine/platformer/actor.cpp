#include "platformer/actor.h"

namespace tilecade {

QString actorTypeName(ActorType type)
{
    switch (type) {
    case ActorType::Actor: return QStringLiteral("actor");
    case ActorType::Player: return QStringLiteral("player");
    case ActorType::Coin: return QStringLiteral("coin");
    case ActorType::Fireball: return QStringLiteral("fireball");
    }
    return {};
}

} // namespace tilecade
