#pragma once

#include "core/vector.h"

#include <QString>

#include <memory>

namespace tilecade {

class Level;

enum class ActorType { Actor, Player, Coin, Fireball };

/// "actor", "player", "coin" or "fireball".
QString actorTypeName(ActorType type);

/// A box that moves through a Level. A subclass with state of its own overrides clone().
class Actor {
public:
    explicit Actor(Vector startPos = {}, Vector startSize = {1, 1}, Vector startSpeed = {})
        : pos(startPos), size(startSize), speed(startSpeed)
    {}
    Actor(const Actor&) = default;
    Actor& operator=(const Actor&) = default;
    virtual ~Actor() = default;

    double left() const { return pos.x; }
    double top() const { return pos.y; }
    double right() const { return pos.x + size.x; }
    double bottom() const { return pos.y + size.y; }
    virtual ActorType type() const { return ActorType::Actor; }

    /// Takes this actor's turn. A plain Actor does nothing.
    virtual void act(double /*time*/, Level& /*level*/) {}
    virtual std::unique_ptr<Actor> clone() const { return std::make_unique<Actor>(*this); }

    /// False for itself, and for boxes that only share an edge.
    bool isIntersect(const Actor& other) const
    {
        return &other != this && left() < other.right() && right() > other.left() && top() < other.bottom() &&
               bottom() > other.top();
    }

    Vector pos;
    Vector size;
    Vector speed;
};

} // namespace tilecade
