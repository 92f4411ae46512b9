#pragma once

#include "contract/race_model.h"

namespace tilecade {

/// The ticks from every open cell to the nearest of some targets, for a player who could fly.
class TravelTimes {
public:
    /// The course must outlive it. It is incomplete if it was stopped.
    TravelTimes(const RaceModel::Course& course, const QList<QPoint>& targets, StopCheck& stop);

    float from(QPointF place) const;
    float fromCell(QPoint cell) const { return m_ticks[cell]; }

private:
    const RaceModel::Course* m_course;
    CellMap<float> m_ticks;
};

} // namespace tilecade
