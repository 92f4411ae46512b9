#pragma once

#include "adventure/feel.h"
#include "adventure/forms.h"
#include "adventure/surroundings.h"
#include "contract/game.h"
#include "core/checksum.h"

namespace tilecade::adventure {

/// How one player moves.
class Body {
public:
    /// It starts crouched where it cannot stand.
    Body(const Form& form, QPoint cell, const Surroundings& around);

    /// At full speed, and free to jump even from mid-air.
    static Body takingOff(const Form& form, QPoint cell, Button way, const Surroundings& around);

    const Box& box() const { return m_box; }
    /// In the last tick, in units.
    QPoint motion() const { return m_motion; }
    /// The same without the drift.
    QPoint ownMotion() const { return m_motion - m_drift; }
    bool isRising() const { return m_speed.y() < 0; }
    bool isJumpHeld() const { return m_wasJumpHeld; }
    bool isGrounded() const { return m_airTicks == 0; }
    bool isCrouching() const { return m_box.height < toUnits(m_form->size.y); }
    Facing facing() const { return m_facing; }
    Pose pose() const;
    /// How far its head would rise if these buttons let it stand up.
    int wantedRise(Buttons buttons) const;

    /// Returns Jump or Land, if it jumped or landed hard.
    std::optional<EventType> step(Buttons buttons, const Surroundings& around);
    /// Moved by the one it stands on.
    void carry(int dx, int dy, const Surroundings& around);
    /// Moved by a conveyor or a moving floor, before its step. Returns how far it got.
    QPoint drift(QPoint by, const Surroundings& around);
    /// After the step, with all the drift of this tick.
    void noteDrift(QPoint drift);
    /// Letting go of the jump key does not cut it short.
    void throwUp(int speed);
    /// It keeps its speed.
    void teleportTo(QPoint cell, const Surroundings& around);

    void addTo(Checksum& sum) const;

    int speedBootsTicks = 0;
    int jumpBootsTicks = 0;

private:
    void crouchOrStand(Buttons buttons, const Surroundings& around);
    void run(Buttons buttons, const Surroundings& around);
    bool jump(bool isHeld);
    void riseOrFall(bool isJumpHeld, const Surroundings& around);
    void slideRoundCorner(const Surroundings& around);

    static constexpr int longAgo = 1000;

    const Form* m_form;
    Box m_box;
    QPoint m_speed;
    QPoint m_motion;
    QPoint m_drift;
    Facing m_facing = Facing::Right;
    /// Since the feet left the ground. A jump sets it to longAgo, so that there is no second one in the air.
    int m_airTicks = 0;
    int m_ticksSincePress = longAgo;
    bool m_wasJumpHeld = false;
    /// Rising from a jump of its own, which letting go cuts short.
    bool m_isJumping = false;
};

} // namespace tilecade::adventure
