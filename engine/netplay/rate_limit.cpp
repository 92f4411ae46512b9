#include "netplay/rate_limit.h"

#include <algorithm>

namespace tilecade::net {

bool RateLimit::take(Time now, double amount)
{
    if (!allows(now, amount))
        return false;
    m_debt = debtAt(now) + amount;
    m_takenAt = now;
    return true;
}

double RateLimit::debtAt(Time now) const
{
    return std::max(0.0, m_debt - m_perSecond * std::chrono::duration<double>(now - m_takenAt).count());
}

bool WrongTries::allows(const QString& origin, Time now) const
{
    const auto found = m_origins.find(keyOf(origin));
    return found == m_origins.end() || found->second.allows(now);
}

void WrongTries::count(const QString& origin, Time now)
{
    std::erase_if(m_origins, [now](const auto& entry) { return entry.second.isRested(now); });
    m_origins.try_emplace(keyOf(origin), 0.1, 5).first->second.take(now);
}

QString WrongTries::keyOf(const QString& origin) const
{
    constexpr size_t mostOrigins = 4096;
    return m_origins.size() < mostOrigins || m_origins.contains(origin) ? origin : QString();
}

} // namespace tilecade::net
