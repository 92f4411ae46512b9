#pragma once

#include "netplay/participant.h"
#include "netplay/rate_limit.h"

namespace tilecade::net {

/// Where a host's visitors show their version and answer a challenge.
class Gate {
public:
    /// A visitor who knows the password.
    struct Applicant {
        PeerId peer = 0;
        QString name;
        Time since{};
    };

    Gate(Link& link, Identity host) : m_link(link), m_host(std::move(host)) {}

    void arrive(PeerId peer, const QString& origin, Time now);
    void receive(PeerId peer, const QByteArray& packet, Time now);
    /// Sends away those who take too long.
    void poll(Time now);
    QList<Applicant> applicants() const;
    /// The visitor was let in, or is gone.
    void forget(PeerId peer) { m_visitors.erase(peer); }
    void refuse(PeerId peer, Cause cause);
    void refuseAll(Cause cause);

private:
    struct Visitor {
        QString origin;
        Time arrivedAt{};
        QString name = {};
        /// Empty before the hello.
        QByteArray nonce = {};
        std::optional<Time> provenAt = {};
    };

    std::optional<Cause> challenge(PeerId peer, Visitor& visitor, const QByteArray& packet);
    std::optional<Cause> judge(Visitor& visitor, const QByteArray& packet, Time now);

    Link& m_link;
    Identity m_host;
    std::map<PeerId, Visitor> m_visitors;
    WrongTries m_wrongTries;
};

} // namespace tilecade::net
