#pragma once

#include "platformer/actor.h"

#include <optional>

namespace tilecade {

/// Bobs about its place, inside its cell.
class Coin : public Actor {
public:
    static constexpr Vector offsetInCell{0.2, 0.1};
    static constexpr Vector boxSize{0.6, 0.6};

    /// The phase is random unless one is given.
    explicit Coin(Vector cell = {}, std::optional<double> phase = std::nullopt);

    /// The phase that the game gives the coin in a cell, so that a run can be repeated.
    static double phaseOfCell(Vector cell);

    ActorType type() const override { return ActorType::Coin; }
    void act(double time, Level& /*level*/) override { act(time); }
    void act(double time) { pos = getNextPosition(time); }
    std::unique_ptr<Actor> clone() const override { return std::make_unique<Coin>(*this); }

    Vector basePosition() const { return m_base; }
    void updateSpring(double time = 1) { spring += springSpeed * time; }
    Vector getSpringVector() const;
    /// Moves the phase on, too.
    Vector getNextPosition(double time = 1);

    double springSpeed = 8;
    double springDist = 0.07;
    double spring;

private:
    Vector m_base;
};

} // namespace tilecade
