#pragma once

#include "core/input.h"
#include "netplay/link.h"

namespace tilecade::net {

constexpr int protocolVersion = 3;

/// Fits one datagram with ENet's headers.
constexpr int largestPacket = 1200;
constexpr int largestGuestPacket = 256;
constexpr int chunkBytes = 1000;
constexpr int largestLevel = 1024 * 1024;
constexpr int longestGame = 2 * 60 * 60 * ticksPerSecond;
/// A track takes at most a byte for each tick.
constexpr int largestParcel = largestLevel + maxPlayers * longestGame + 100;
constexpr int mostTicksInFrame = 240;
/// A guest waits when it is this far beyond what the host has confirmed.
constexpr int mostPredictedTicks = 90;
constexpr int slowestPingMs = 9999;
constexpr int mostRestores = 3;

constexpr Time pingInterval{200};
/// Buttons are sent when they change, and at least this often.
constexpr Time buttonsInterval{50};
/// These leave time for the news to travel within 1 s and 5 s.
constexpr Time stalledAfter{700};
constexpr Time outAfter{4500};
/// Between a relay and a room's host. It is shorter, so that guests learn which of the two is gone.
constexpr Time roomLostAfter{4000};

} // namespace tilecade::net
