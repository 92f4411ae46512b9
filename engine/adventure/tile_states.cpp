#include "adventure/tile_states.h"

#include <algorithm>
#include <utility>

namespace tilecade::adventure {
namespace {

// The part of each animation that a tick plays.
constexpr double gateSlidePerTick = 0.2;
constexpr double flagRisePerTick = 0.05;
constexpr double exitSwingPerTick = 0.04;

} // namespace

bool Gates::press()
{
    const bool isFirstPress = !std::exchange(m_isPressedThisTick, true);
    return isFirstPress && !m_areOpen;
}

void Gates::endTick(const TickEnd& /*end*/)
{
    m_areOpen = std::exchange(m_isPressedThisTick, false);
    m_slide = std::clamp(m_slide + (m_areOpen ? gateSlidePerTick : -gateSlidePerTick), 0.0, 1.0);
}

void Checkpoints::activate(QPoint cell)
{
    m_active = cell;
    m_flagHeight = 0;
}

void Checkpoints::endTick(const TickEnd& /*end*/)
{
    m_flagHeight = std::min(1.0, m_flagHeight + flagRisePerTick);
}

void Exits::endTick(const TickEnd& end)
{
    if (end.coinsLeft == 0)
        m_swing = std::min(1.0, m_swing + exitSwingPerTick);
}

void Respawns::beginTick(int tick, SymbolGrid& rows)
{
    while (!m_queue.empty() && m_queue.front().tick <= tick) {
        rows.set(m_queue.front().cell, m_queue.front().symbol);
        m_queue.erase(m_queue.begin());
    }
}

} // namespace tilecade::adventure
