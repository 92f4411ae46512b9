#include "net/relay_server.h"

namespace tilecade::net {

constexpr int mostRelayLinks = 1280;
constexpr Time relayPollInterval{50};

std::unique_ptr<EnetLink> listenAsRelay(Address address)
{
    return EnetLink::listen(address, mostRelayLinks);
}

void serveRelay(EnetLink& link, const Relay::Log& log, const std::atomic<bool>& isStopped)
{
    Relay relay(link, log);
    log("listening on " + link.address().toString());
    Time polledAt{};
    while (!isStopped) {
        link.wait(relayPollInterval);
        link.deliver(relay);
        if (const Time now = steadyTime(); now - polledAt >= relayPollInterval) {
            polledAt = now;
            relay.poll(now);
        }
        link.flush();
    }
    relay.leave();
    link.flush();
    log("stopped");
}

} // namespace tilecade::net
