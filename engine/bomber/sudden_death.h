#pragma once

#include "core/input.h"

#include <QPoint>
#include <QSize>

#include <vector>

namespace tilecade::bomber {

/// When a round's clock has run out, walls drop on the field in a spiral, from the edge inwards.
class SuddenDeath {
public:
    /// From the first wall to the last.
    static constexpr int closingTicks = 40 * ticksPerSecond;

    SuddenDeath(QSize field, int beginsAt) : m_field(field), m_beginsAt(beginsAt) {}

    int beginsAt() const { return m_beginsAt; }
    int dropTickOf(QPoint cell) const;
    /// Those whose wall drops after the first tick, and no later than the second.
    std::vector<QPoint> cellsDue(int after, int until) const;

private:
    QSize m_field;
    int m_beginsAt;
};

} // namespace tilecade::bomber
