#include "netplay/gate.h"

#include <QRandomGenerator>

#include <algorithm>

namespace tilecade::net {

namespace {

constexpr size_t mostVisitors = 16;
constexpr int mostVisitorsOfOrigin = 8;

/// Takes the same time wherever they differ.
bool isSameProof(const QByteArray& given, const QByteArray& expected)
{
    int difference = 0;
    for (int index = 0; index < proofBytes; ++index)
        difference |= given[index] ^ expected[index];
    return difference == 0;
}

} // namespace

void Gate::arrive(PeerId peer, const QString& origin, Time now)
{
    const auto isFromOrigin = [&origin](const auto& entry) { return entry.second.origin == origin; };
    if (m_visitors.size() >= mostVisitors ||
        std::ranges::count_if(m_visitors, isFromOrigin) >= mostVisitorsOfOrigin)
        m_link.close(peer, Cause::TooManyTries);
    else
        m_visitors.insert({peer, {origin, now}});
}

void Gate::receive(PeerId peer, const QByteArray& packet, Time now)
{
    const auto found = m_visitors.find(peer);
    if (found == m_visitors.end())
        return;
    Visitor& visitor = found->second;
    if (const std::optional<Cause> refusal =
            visitor.nonce.isEmpty() ? challenge(peer, visitor, packet) : judge(visitor, packet, now))
        refuse(peer, *refusal);
}

std::optional<Cause> Gate::challenge(PeerId peer, Visitor& visitor, const QByteArray& packet)
{
    const std::optional<Hello> hello = decodeAs<Hello>(packet);
    if (!hello)
        return Cause::Rejected;
    if (hello->opensRoom)
        return Cause::NotRelay;
    if (hello->protocol != protocolVersion || hello->release != m_host.release)
        return Cause::OtherVersion;
    visitor.name = hello->playerName;
    while (visitor.nonce.size() < nonceBytes)
        visitor.nonce.append(static_cast<char>(QRandomGenerator::system()->generate()));
    m_link.send(peer, encode(Challenge{visitor.nonce}), Delivery::Reliable);
    return std::nullopt;
}

std::optional<Cause> Gate::judge(Visitor& visitor, const QByteArray& packet, Time now)
{
    const std::optional<Answer> answer = decodeAs<Answer>(packet);
    if (!answer || visitor.provenAt)
        return Cause::Rejected;
    if (!m_wrongTries.allows(visitor.origin, now))
        return Cause::TooManyTries;
    if (!m_host.password.isEmpty() && !isSameProof(answer->proof, proofOf(m_host.password, visitor.nonce))) {
        m_wrongTries.count(visitor.origin, now);
        return Cause::WrongPassword;
    }
    visitor.provenAt = now;
    return std::nullopt;
}

void Gate::poll(Time now)
{
    for (auto next = m_visitors.begin(); next != m_visitors.end();) {
        if (const auto& [peer, visitor] = *next++; now - visitor.arrivedAt >= outAfter)
            refuse(peer, Cause::TimedOut);
    }
}

QList<Gate::Applicant> Gate::applicants() const
{
    QList<Applicant> proven;
    for (const auto& [peer, visitor] : m_visitors) {
        if (visitor.provenAt)
            proven.append({peer, visitor.name, *visitor.provenAt});
    }
    return proven;
}

void Gate::refuse(PeerId peer, Cause cause)
{
    m_link.close(peer, cause);
    forget(peer);
}

void Gate::refuseAll(Cause cause)
{
    while (!m_visitors.empty())
        refuse(m_visitors.begin()->first, cause);
}

} // namespace tilecade::net
