#include "net/address.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <thread>

#include <enet/enet.h>

#ifndef Q_OS_WIN
#include <ifaddrs.h>
#include <net/if.h>
#endif

namespace tilecade::net {

namespace {

constexpr int longestHostName = 253;

#ifdef Q_OS_WIN
QList<quint32> interfaceHosts()
{
    QList<quint32> hosts;
    std::array<char, longestHostName + 1> name{};
    const hostent* entry =
        gethostname(name.data(), longestHostName) == 0 ? gethostbyname(name.data()) : nullptr;
    for (int index = 0; entry && entry->h_addrtype == AF_INET && entry->h_addr_list[index]; ++index)
        hosts.append(qFromUnaligned<quint32>(entry->h_addr_list[index]));
    return hosts;
}

QList<quint32> broadcastHosts()
{
    return {ENET_HOST_BROADCAST};
}
#else
/// `pick` gives the wanted address of an interface that is running, or null.
QList<quint32> hostsOfInterfaces(const sockaddr* (*pick)(const ifaddrs&))
{
    QList<quint32> hosts;
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0)
        return hosts;
    for (const ifaddrs* entry = first; entry; entry = entry->ifa_next) {
        if (entry->ifa_addr && entry->ifa_addr->sa_family == AF_INET &&
            (entry->ifa_flags & IFF_RUNNING) != 0 && pick(*entry))
            hosts.append(qFromUnaligned<sockaddr_in>(pick(*entry)).sin_addr.s_addr);
    }
    freeifaddrs(first);
    return hosts;
}

QList<quint32> interfaceHosts()
{
    return hostsOfInterfaces([](const ifaddrs& entry) -> const sockaddr* { return entry.ifa_addr; });
}

QList<quint32> broadcastHosts()
{
    QList<quint32> hosts = hostsOfInterfaces([](const ifaddrs& entry) -> const sockaddr* {
        return (entry.ifa_flags & IFF_BROADCAST) != 0 ? entry.ifa_broadaddr : nullptr;
    });
    // An interface that was given none reports its own address, or 0.
    for (const quint32 unset : interfaceHosts() << 0)
        std::replace(hosts.begin(), hosts.end(), unset, quint32{ENET_HOST_BROADCAST});
    return hosts;
}
#endif

} // namespace

Address Address::loopback(quint16 port)
{
    return {qToBigEndian<quint32>(0x7f000001), port};
}

Address Address::loopbackBroadcast(quint16 port)
{
    return {qToBigEndian<quint32>(0x7fffffff), port};
}

bool Address::isLoopback() const
{
    return qFromBigEndian(host) >> 24 == 127;
}

QString Address::hostText() const
{
    const quint32 number = qFromBigEndian(host);
    return QString::asprintf("%u.%u.%u.%u", number >> 24, number >> 16 & 0xff, number >> 8 & 0xff,
                             number & 0xff);
}

std::optional<NamedAddress> NamedAddress::parse(const QString& text)
{
    const QStringList parts = text.trimmed().split(u':');
    const QString& name = parts.first();
    const quint16 port = parts.size() > 1 ? parts[1].toUShort() : defaultPort;
    const auto fitsName = [](QChar letter) {
        return letter.isLetterOrNumber() || QStringView(u".-_").contains(letter);
    };
    if (parts.size() > 2 || port == 0 || name.isEmpty() || name.size() > longestHostName ||
        !std::ranges::all_of(name, fitsName))
        return std::nullopt;
    return NamedAddress{name, port};
}

std::optional<Address> NamedAddress::lookUp() const
{
    ENetAddress found{};
    if (!startEnet() || enet_address_set_host(&found, name.toUtf8().constData()) != 0)
        return std::nullopt;
    return Address{found.host, port};
}

std::future<std::optional<Address>> NamedAddress::lookUpInBackground() const
{
    std::packaged_task<std::optional<Address>()> task([wanted = *this] { return wanted.lookUp(); });
    auto future = task.get_future();
    std::thread(std::move(task)).detach();
    return future;
}

QList<Address> localAddresses(quint16 port)
{
    QList<Address> addresses;
    for (const quint32 host : interfaceHosts()) {
        if (const Address address{host, port}; !address.isLoopback())
            addresses.append(address);
    }
    return addresses << Address::loopback(port);
}

QList<Address> broadcastAddresses(quint16 port)
{
    QList<Address> addresses;
    for (const quint32 host : broadcastHosts())
        addresses.append({host, port});
    return addresses.isEmpty() ? QList{Address::loopbackBroadcast(port)} : addresses;
}

bool startEnet()
{
    static const bool isStarted = enet_initialize() == 0;
    return isStarted;
}

} // namespace tilecade::net
