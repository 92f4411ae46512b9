#pragma once

#include "core/checksum.h"
#include "core/facing.h"

namespace tilecade::bomber {

/// Goes from cell to cell, and counts as being in the next one from half way.
class Walker {
public:
    explicit Walker(QPoint cell) : m_from(cell), m_to(cell) {}

    /// How many ticks after the one in which a step begins its walker is in the new cell.
    static constexpr int ticksToCross(int stepTicks) { return (stepTicks - 1) / 2; }

    bool isMoving() const { return m_walked < m_stepTicks; }
    QPoint cell() const { return m_walked > ticksToCross(m_stepTicks) ? m_to : m_from; }
    bool isAtOrEntering(QPoint other) const { return cell() == other || m_to == other; }
    Facing facing() const { return m_facing; }
    /// From 0 to 1 through the step.
    double progress() const { return static_cast<double>(m_walked) / m_stepTicks; }
    Vector position() const { return Vector(m_from) + Vector(m_to - m_from) * progress(); }
    /// In the last tick.
    Vector motion() const { return m_hasMoved ? Vector(m_to - m_from) * (1.0 / m_stepTicks) : Vector(); }

    void turn(Facing facing) { m_facing = facing; }
    void beginStep(Facing facing, int stepTicks)
    {
        m_facing = facing;
        m_from = m_to;
        m_to += stepOf(facing);
        m_walked = 0;
        m_stepTicks = stepTicks;
    }
    void passTick()
    {
        m_hasMoved = isMoving();
        if (m_hasMoved)
            ++m_walked;
    }

    void addTo(Checksum& sum) const { sum << Vector(m_from) << Vector(m_to) << m_walked << m_facing; }

private:
    QPoint m_from;
    QPoint m_to;
    int m_walked = 1;
    int m_stepTicks = 1;
    Facing m_facing = Facing::Down;
    bool m_hasMoved = false;
};

} // namespace tilecade::bomber
