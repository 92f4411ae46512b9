#pragma once

#include "adventure/feel.h"
#include "adventure/forms.h"

namespace tilecade::adventure {

struct Boots {
    bool speed = false;
    bool jump = false;

    static constexpr int combinations = 4;

    int index() const { return (speed ? 2 : 0) + (jump ? 1 : 0); }
    Boots operator|(Boots other) const { return {speed || other.speed, jump || other.jump}; }
    bool operator==(const Boots&) const = default;
};

/// In units a tick.
constexpr int runSpeedOf(const Form& form, Boots boots)
{
    return toUnitsPerTick(form.runSpeed) * (boots.speed ? feel::speedBootsPercent : 100) / 100;
}

constexpr int jumpSpeedOf(const Form& form, Boots boots)
{
    return toUnitsPerTick(form.jumpSpeed) * (boots.jump ? feel::jumpBootsPercent : 100) / 100;
}

/// How far the feet rise from a speed upwards.
constexpr int riseFrom(int speed)
{
    const int ticks = speed / feel::gravity;
    return ticks * speed - feel::gravity * ticks * (ticks + 1) / 2;
}

/// The least speed upwards from which the feet rise this far.
constexpr int speedToRise(int height)
{
    int low = 0;
    for (int high = unitsPerCell; low < high;) {
        const int middle = (low + high) / 2;
        if (riseFrom(middle) < height)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/// Of a spring, with jump held.
constexpr int fastestThrow = speedToRise(feel::heldSpringHeight);

/// How far the feet drop in so many ticks from rest.
constexpr int dropIn(int ticks)
{
    return feel::gravity * ticks * (ticks + 1) / 2;
}

/// The most that a form can do, in units and ticks.
struct Abilities {
    constexpr explicit Abilities(const Form& form, Boots boots = {})
        : width(toUnits(form.size.x)), height(toUnits(form.size.y)), runSpeed(runSpeedOf(form, boots)),
          jumpSpeed(jumpSpeedOf(form, boots)), jumpHeight(riseFrom(jumpSpeed)),
          slowestFall(std::min(toUnitsPerTick(form.glideSpeed), feel::fastestFall))
    {}

    constexpr bool glides() const { return slowestFall < feel::fastestFall; }

    static constexpr int crouchedHeight = toUnits(crouchHeight);

    int width;
    int height;
    int runSpeed;
    int jumpSpeed;
    int jumpHeight;
    /// At full speed.
    int slowestFall;
};

} // namespace tilecade::adventure
