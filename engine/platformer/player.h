#pragma once

#include "core/input.h"
#include "platformer/level.h"

namespace tilecade {

/// What stopped the player during one move.
struct Contacts {
    std::optional<Obstacle> sideways;
    std::optional<Obstacle> vertical;

    bool hasLava() const { return sideways == Obstacle::Lava || vertical == Obstacle::Lava; }
};

class Player : public Actor {
public:
    static constexpr Vector offsetInCell{0, -0.5};
    static constexpr Vector boxSize{0.8, 1.5};
    static constexpr double runSpeed = 7;
    static constexpr double gravity = 30;
    static constexpr double jumpSpeed = 17;

    explicit Player(Vector cell = {}) : Actor(cell + offsetInCell, boxSize) {}

    ActorType type() const override { return ActorType::Player; }
    /// Moves by the held buttons and tells the level what was touched. A player who lost lies still.
    void act(double time, Level& level) override;
    std::unique_ptr<Actor> clone() const override { return std::make_unique<Player>(*this); }

    /// The movement of act() alone. The solver and the editor's jump arcs use it too.
    Contacts move(double time, const Level& level);
    Contacts lastContacts() const { return m_contacts; }

    Buttons held;
    /// The next obstacle, wall or floor, sets off a jump.
    bool armed = false;

private:
    std::optional<Obstacle> tryMove(Vector step, const Level& level);

    Contacts m_contacts;
};

} // namespace tilecade
