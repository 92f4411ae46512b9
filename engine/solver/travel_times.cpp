#include "solver/travel_times.h"

#include "solver/time_estimate.h"

#include <cmath>
#include <queue>

namespace tilecade {
namespace {

constexpr float ticksWithoutAWay = 100'000;

} // namespace

TravelTimes::TravelTimes(const RaceModel::Course& course, const QList<QPoint>& targets, StopCheck& stop)
    : m_course(&course), m_ticks(course.isOpen.size(), ticksWithoutAWay)
{
    struct Arrival {
        float ticks;
        QPoint cell;
        bool operator<(const Arrival& other) const { return ticks > other.ticks; }
    };
    std::priority_queue<Arrival> open;
    const auto arrive = [&](QPoint cell, double ticks) {
        if (course.isOpen.value(cell) && static_cast<float>(ticks) < m_ticks[cell]) {
            m_ticks[cell] = static_cast<float>(ticks);
            open.push({m_ticks[cell], cell});
        }
    };
    for (const QPoint target : targets)
        arrive(target, 0);
    while (!open.empty() && !stop.shouldStop()) {
        const auto [ticks, cell] = open.top();
        open.pop();
        if (ticks > m_ticks[cell])
            continue;
        for (const QPoint step : neighbourSteps)
            arrive(cell + step, ticks + ticksToCover(step, course));
        // A player covers about two rows in the time of one column.
        for (const int dy : {-1, 1}) {
            for (const int dx : {-1, 1}) {
                for (const QPoint step : {QPoint(dx, dy), QPoint(dx, 2 * dy)}) {
                    if (!course.isOpen.value(cell + QPoint(0, step.y())))
                        break;
                    arrive(cell + step, ticks + ticksToCover(step, course));
                }
            }
        }
    }
}

float TravelTimes::from(QPointF place) const
{
    const QPointF corner = place - QPointF(0.5, 0.5);
    const QPoint first(static_cast<int>(std::floor(corner.x())), static_cast<int>(std::floor(corner.y())));
    float least = ticksWithoutAWay;
    for (const QPoint cell : {first, first + QPoint(1, 0), first + QPoint(0, 1), first + QPoint(1, 1)}) {
        if (m_ticks.contains(cell))
            least =
                std::min(least, m_ticks[cell] + static_cast<float>(ticksToCover(cell - corner, *m_course)));
    }
    return least;
}

} // namespace tilecade
