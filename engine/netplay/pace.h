#pragma once

#include "netplay/link.h"

namespace tilecade::net {

/// Keeps a guest's ticks in step with the host's.
class Pace {
public:
    /// The host was at this tick half a round trip ago.
    void observe(int hostTick, Time roundTrip, Time now);
    /// How many ticks to run in place of one. A small error is mended only if `mayAdjust`.
    int ticksToRun(int ownTick, bool mayAdjust, Time now);

private:
    /// The host's tick at time 0.
    std::optional<double> m_hostOffset;
    /// By how many ticks the guest is ahead, smoothed over the jitter of its own loop.
    double m_lead = 0;
};

} // namespace tilecade::net
