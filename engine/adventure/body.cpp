#include "adventure/body.h"

#include "adventure/abilities.h"

#include <algorithm>

namespace tilecade::adventure {

Body::Body(const Form& form, QPoint cell, const Surroundings& around)
    : m_form(&form), m_box(Box::standingIn(cell, {form.size.x, crouchHeight}))
{
    crouchOrStand({}, around);
    m_airTicks = around.sweepY(m_box, 1) == 0 ? 0 : longAgo;
}

Body Body::takingOff(const Form& form, QPoint cell, Button way, const Surroundings& around)
{
    Body body(form, cell, around);
    body.m_speed.setX(toUnitsPerTick(form.runSpeed) * (way == Button::Left ? -1 : 1));
    body.m_airTicks = 0;
    return body;
}

Pose Body::pose() const
{
    if (isCrouching())
        return Pose::Crouch;
    if (isGrounded())
        return m_speed.x() == 0 ? Pose::Idle : Pose::Run;
    return m_speed.y() < 0 ? Pose::Jump : Pose::Fall;
}

int Body::wantedRise(Buttons buttons) const
{
    return buttons.testFlag(Button::Down) ? 0 : toUnits(m_form->size.y) - m_box.height;
}

std::optional<EventType> Body::step(Buttons buttons, const Surroundings& around)
{
    const QPoint feetBefore(m_box.x, m_box.bottom());
    const bool isJumpHeld = buttons.testAnyFlags(Button::Up | Button::Action);
    crouchOrStand(buttons, around);
    const bool hasJumped = jump(isJumpHeld);
    run(buttons, around);
    const bool isFallingHard = m_speed.y() > feel::hardLanding;
    riseOrFall(isJumpHeld, around);

    m_motion = QPoint(m_box.x, m_box.bottom()) - feetBefore;
    m_drift = {};
    speedBootsTicks = std::max(0, speedBootsTicks - 1);
    jumpBootsTicks = std::max(0, jumpBootsTicks - 1);
    if (hasJumped)
        return EventType::Jump;
    if (isFallingHard && isGrounded())
        return EventType::Land;
    return std::nullopt;
}

void Body::crouchOrStand(Buttons buttons, const Surroundings& around)
{
    const bool crouches = buttons.testFlag(Button::Down) && isGrounded();
    const int rise = crouches ? toUnits(crouchHeight) - m_box.height : wantedRise(buttons);
    if (rise <= 0 || around.sweepY(m_box, -rise) == -rise) {
        m_box.y -= rise;
        m_box.height += rise;
    }
}

bool Body::jump(bool isHeld)
{
    const bool isPressed = isHeld && !m_wasJumpHeld;
    m_wasJumpHeld = isHeld;
    m_ticksSincePress = isPressed ? 0 : std::min(m_ticksSincePress + 1, longAgo);
    if (m_ticksSincePress > feel::earlyJumpTicks || m_airTicks > feel::graceTicks)
        return false;
    m_speed.setY(-jumpSpeedOf(*m_form, {.jump = jumpBootsTicks > 0}));
    m_ticksSincePress = m_airTicks = longAgo;
    m_isJumping = true;
    return true;
}

void Body::run(Buttons buttons, const Surroundings& around)
{
    const int way = (buttons.testFlag(Button::Right) ? 1 : 0) - (buttons.testFlag(Button::Left) ? 1 : 0);
    const int fastest = runSpeedOf(*m_form, {.speed = speedBootsTicks > 0});
    const int wanted = way * fastest * (isCrouching() && isGrounded() ? feel::crawlPercent : 100) / 100;
    const int grip = qRound(fastest / (m_form->runUpTime * ticksPerSecond)) *
                     (isGrounded() ? 100 : feel::airControlPercent) / 100;
    m_speed.rx() += std::clamp(wanted - m_speed.x(), -grip, grip);
    if (way != 0)
        m_facing = way < 0 ? Facing::Left : Facing::Right;

    const int moved = around.sweepX(m_box, m_speed.x());
    m_box.x += moved;
    if (moved != m_speed.x())
        m_speed.setX(0);
}

void Body::riseOrFall(bool isJumpHeld, const Surroundings& around)
{
    m_speed.setY(std::min(m_speed.y() + feel::gravity,
                          isJumpHeld ? toUnitsPerTick(m_form->glideSpeed) : feel::fastestFall));
    m_isJumping = m_isJumping && m_speed.y() < 0;
    if (m_isJumping && !isJumpHeld)
        m_speed.setY(std::max(m_speed.y(), -feel::releasedRise));
    if (m_speed.y() < 0)
        slideRoundCorner(around);

    const int moved = around.sweepY(m_box, m_speed.y());
    m_box.y += moved;
    const bool hasLanded = m_speed.y() > 0 && around.sweepY(m_box, 1) == 0;
    m_airTicks = hasLanded ? 0 : std::min(m_airTicks + 1, longAgo);
    if (hasLanded || moved != m_speed.y())
        m_speed.setY(0);
}

void Body::slideRoundCorner(const Surroundings& around)
{
    const auto canRise = [&](int dx) {
        return around.sweepY(m_box.moved(dx, 0), m_speed.y()) == m_speed.y();
    };
    if (canRise(0))
        return;
    const QRect cells = m_box.cells();
    for (const int dx :
         {(cells.left() + 1) * unitsPerCell - m_box.x, cells.right() * unitsPerCell - m_box.right()}) {
        if (std::abs(dx) <= feel::cornerSlide && around.sweepX(m_box, dx) == dx && canRise(dx)) {
            m_box.x += dx;
            return;
        }
    }
}

void Body::carry(int dx, int dy, const Surroundings& around)
{
    const int moved = around.sweepX(m_box, dx);
    m_box.x += moved;
    m_box.y += around.sweepY(m_box, dy);
    m_motion.rx() += moved;
}

QPoint Body::drift(QPoint by, const Surroundings& around)
{
    const int dx = around.sweepX(m_box, by.x());
    const int dy = around.sweepY(m_box.moved(dx, 0), by.y());
    m_box = m_box.moved(dx, dy);
    return {dx, dy};
}

void Body::noteDrift(QPoint drift)
{
    m_drift = drift;
    m_motion += drift;
}

void Body::throwUp(int speed)
{
    m_speed.setY(-speed);
    m_airTicks = longAgo;
    m_isJumping = false;
}

void Body::teleportTo(QPoint cell, const Surroundings& around)
{
    m_box = Box::standingIn(cell, {m_form->size.x, crouchHeight});
    crouchOrStand({}, around);
    if (around.sweepY(m_box, 1) != 0)
        m_airTicks = longAgo;
}

void Body::addTo(Checksum& sum) const
{
    sum << m_box.x << m_box.y << m_box.width << m_box.height << m_speed.x() << m_speed.y() << m_airTicks
        << m_ticksSincePress << m_wasJumpHeld << m_isJumping << speedBootsTicks << jumpBootsTicks;
}

} // namespace tilecade::adventure
