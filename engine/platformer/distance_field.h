#pragma once

#include "platformer/reach.h"

namespace tilecade {

/// Steps from a set of slots through those within reach. It spreads only as far as it is asked about,
/// so a search among near coins does not pay for the size of the level.
class DistanceField {
public:
    DistanceField(const Reach& reach, QSize size) : m_reach(&reach), m_labels(size) {}

    void restart(const std::vector<QPoint>& sources);
    /// The next nearest slot, until there are no more.
    std::optional<QPoint> spread();
    int distanceTo(QPoint slot);

private:
    struct Label {
        int generation = 0;
        int distance = 0;
    };

    void label(QPoint slot, int distance);

    const Reach* m_reach;
    CellMap<Label> m_labels;
    int m_generation = 0;
    std::vector<QPoint> m_queue;
    size_t m_next = 0;
};

} // namespace tilecade
