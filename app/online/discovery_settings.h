#pragma once

#include "net/discovery.h"

#include <QSettings>

namespace tilecade {

inline net::DiscoveryChannel discoveryChannelIn(const QSettings& store)
{
    return {static_cast<quint16>(store.value("network/discoveryPort", net::DiscoveryChannel().port).toUInt()),
            store.value("network/loopbackOnly").toBool()};
}

} // namespace tilecade
