#include "platformer/distance_field.h"

namespace tilecade {

void DistanceField::restart(const std::vector<QPoint>& sources)
{
    ++m_generation;
    m_queue.clear();
    m_next = 0;
    for (const QPoint slot : sources)
        label(slot, 0);
}

void DistanceField::label(QPoint slot, int distance)
{
    if (m_reach->hasSlot(slot) && m_labels[slot].generation != m_generation) {
        m_labels[slot] = {m_generation, distance};
        m_queue.push_back(slot);
    }
}

std::optional<QPoint> DistanceField::spread()
{
    if (m_next == m_queue.size())
        return std::nullopt;
    const QPoint slot = m_queue[m_next++];
    for (const QPoint step : neighbourSteps)
        label(slot + step, m_labels[slot].distance + 1);
    return slot;
}

int DistanceField::distanceTo(QPoint slot)
{
    while (m_labels[slot].generation != m_generation) {
        if (!spread()) // Joined only by a fall through a floor; all that is left to go by is "lower".
            return m_labels.size().width() + 2 * m_labels.size().height() - slot.y();
    }
    return m_labels[slot].distance;
}

} // namespace tilecade
