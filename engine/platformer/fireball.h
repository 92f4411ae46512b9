#pragma once

#include "platformer/actor.h"

namespace tilecade {

/// Flies straight and turns back at an obstacle. Other actors do not stop it.
class Fireball : public Actor {
public:
    explicit Fireball(Vector startPos = {}, Vector startSpeed = {}) : Actor(startPos, {1, 1}, startSpeed) {}

    ActorType type() const override { return ActorType::Fireball; }
    void act(double time, Level& level) override { fly(time, level); }
    std::unique_ptr<Actor> clone() const override { return std::make_unique<Fireball>(*this); }

    Vector getNextPosition(double time = 1) const { return pos + speed * time; }
    virtual void handleObstacle() { speed = -speed; }
    /// What act() does, for a level that must not change.
    void fly(double time, const Level& level);
};

/// The one rule of flight. `isBlocked(position)` says whether the fireball would meet an obstacle there.
template <typename SomeFireball, typename Test>
void flyUnlessBlocked(SomeFireball& fireball, double time, Test isBlocked)
{
    const Vector next = fireball.getNextPosition(time);
    if (isBlocked(next)) [[unlikely]]
        fireball.handleObstacle();
    else
        fireball.pos = next;
}

class HorizontalFireball : public Fireball {
public:
    explicit HorizontalFireball(Vector startPos = {}) : Fireball(startPos, {2, 0}) {}
    std::unique_ptr<Actor> clone() const override { return std::make_unique<HorizontalFireball>(*this); }
};

class VerticalFireball : public Fireball {
public:
    explicit VerticalFireball(Vector startPos = {}) : Fireball(startPos, {0, 2}) {}
    std::unique_ptr<Actor> clone() const override { return std::make_unique<VerticalFireball>(*this); }
};

/// Falls, and starts again from the top.
class FireRain : public Fireball {
public:
    explicit FireRain(Vector startPos = {}) : Fireball(startPos, {0, 3}), m_source(startPos) {}

    void handleObstacle() override { pos = m_source; }
    std::unique_ptr<Actor> clone() const override { return std::make_unique<FireRain>(*this); }

private:
    Vector m_source;
};

} // namespace tilecade
