#include "cli/commands.h"
#include "net/relay_server.h"

#include <QDateTime>

#include <csignal>

namespace tilecade {

namespace {

std::atomic<bool> isRelayStopped = false;

void logRelayEvent(const QString& line)
{
    printError(QDateTime::currentDateTimeUtc().toString(Qt::ISODate) + u' ' + line);
}

} // namespace

CommandOutcome Commands::relay(const Invocation& call)
{
    const QString name = call.has("listen") ? call.required("listen").last() : QStringLiteral("127.0.0.1");
    const QString portText =
        call.has("port") ? call.required("port").last() : QString::number(net::defaultPort);
    bool isNumber = false;
    const quint16 port = portText.toUShort(&isNumber);
    if (!isNumber)
        throw CommandError(ExitStatus::BadInput,
                           tr("--port must be a number from 0 to 65535, not \"%1\"").arg(portText));
    const bool isName = !name.contains(u':') && net::NamedAddress::parse(name);
    const std::optional<net::Address> address =
        isName ? net::NamedAddress{name, port}.lookUp() : std::nullopt;
    if (!address)
        throw CommandError(ExitStatus::BadInput,
                           tr("--listen must be an IPv4 address or a host name, not \"%1\"").arg(name));
    const std::unique_ptr<net::EnetLink> link = net::listenAsRelay(*address);
    if (!link)
        throw CommandError(ExitStatus::Negative, tr("cannot listen on %1: the port is in use or not allowed, "
                                                    "or the address is not this computer's")
                                                     .arg(address->toString()));

    for (const int stopSignal : {SIGTERM, SIGINT})
        std::signal(stopSignal, [](int) { isRelayStopped = true; });
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN); // The games go on if the log's reader goes away.
#endif
    net::serveRelay(*link, logRelayEvent, isRelayStopped);
    return {};
}

} // namespace tilecade
