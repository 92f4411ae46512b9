#pragma once

#include "net/enet_link.h"
#include "netplay/relay.h"

#include <atomic>

namespace tilecade::net {

/// Null if the port cannot be opened.
std::unique_ptr<EnetLink> listenAsRelay(Address address);

/// Runs a relay until `isStopped`, then tells everybody.
void serveRelay(EnetLink& link, const Relay::Log& log, const std::atomic<bool>& isStopped);

} // namespace tilecade::net
