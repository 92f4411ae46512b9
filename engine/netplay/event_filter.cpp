#include "netplay/event_filter.h"

#include <algorithm>
#include <cmath>

namespace tilecade::net {

/// An event that a rollback moves by no more than this is still the same one.
constexpr int eventShiftTicks = 30;
constexpr double eventShiftCells = 3;
/// In case nobody takes them.
constexpr size_t mostFreshEvents = 4096;

void EventFilter::rollBackTo(int tick)
{
    for (Shown& shown : m_shown)
        shown.isUndone = shown.isUndone || shown.tick > tick;
}

void EventFilter::offer(const Game& game)
{
    for (const Event& event : game.events()) {
        Shown* nearest = nullptr;
        double leastShift = 0;
        for (Shown& shown : m_shown) {
            const int ticks = std::abs(shown.tick - game.tick());
            const double cells =
                std::abs(shown.event.at.x - event.at.x) + std::abs(shown.event.at.y - event.at.y);
            if (shown.isUndone && shown.event.type == event.type && shown.event.subject == event.subject &&
                shown.event.player == event.player && ticks <= eventShiftTicks && cells <= eventShiftCells &&
                (!nearest || ticks + cells < leastShift)) {
                nearest = &shown;
                leastShift = ticks + cells;
            }
        }
        if (nearest) {
            *nearest = {event, game.tick()};
            continue;
        }
        m_shown.push_back({event, game.tick()});
        if (m_fresh.size() < mostFreshEvents)
            m_fresh.push_back(event);
    }
}

void EventFilter::confirm(int tick)
{
    std::erase_if(m_shown, [tick](const Shown& shown) {
        return shown.tick + (shown.isUndone ? eventShiftTicks : 0) <= tick;
    });
}

} // namespace tilecade::net
