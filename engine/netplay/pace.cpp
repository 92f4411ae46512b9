#include "netplay/pace.h"

#include "core/input.h"

#include <cmath>

namespace tilecade::net {

namespace {

/// In ticks.
constexpr double toleratedLead = 1.5;
constexpr double largeLead = 15;
constexpr double leadSmoothing = 1.0 / 16;

double ticksIn(Time time)
{
    return std::chrono::duration<double>(time).count() * ticksPerSecond;
}

} // namespace

void Pace::observe(int hostTick, Time roundTrip, Time now)
{
    const double offset = hostTick + ticksIn(roundTrip) / 2 - ticksIn(now);
    const bool isNear = m_hostOffset && std::abs(offset - *m_hostOffset) < largeLead;
    m_hostOffset = isNear ? *m_hostOffset + (offset - *m_hostOffset) * leadSmoothing : offset;
}

int Pace::ticksToRun(int ownTick, bool mayAdjust, Time now)
{
    if (!m_hostOffset)
        return 0;
    const double lead = ownTick - (*m_hostOffset + ticksIn(now));
    if (std::abs(lead) > largeLead) {
        m_lead = 0;
        return lead > 0 ? 0 : static_cast<int>(-lead);
    }
    m_lead += (lead - m_lead) * leadSmoothing;
    if (!mayAdjust || std::abs(m_lead) < toleratedLead)
        return 1;
    const int adjustment = m_lead > 0 ? -1 : 1;
    m_lead += adjustment;
    return 1 + adjustment;
}

} // namespace tilecade::net
