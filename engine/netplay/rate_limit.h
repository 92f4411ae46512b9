#pragma once

#include "netplay/link.h"

#include <map>

namespace tilecade::net {

/// Allows a burst, and after it a steady rate.
class RateLimit {
public:
    RateLimit(double perSecond, double burst) : m_perSecond(perSecond), m_burst(burst) {}

    /// For the packets of one guest, who sends about 60 a second at most.
    static RateLimit forGuest() { return {150, 600}; }

    bool allows(Time now, double amount = 1) const { return debtAt(now) + amount <= m_burst; }
    /// False, and nothing is taken, if it is not allowed.
    bool take(Time now, double amount = 1);
    bool isRested(Time now) const { return debtAt(now) == 0; }

private:
    double debtAt(Time now) const;

    double m_perSecond;
    double m_burst;
    double m_debt = 0;
    Time m_takenAt{};
};

/// Five wrong tries from one origin, then one every ten seconds.
class WrongTries {
public:
    bool allows(const QString& origin, Time now) const;
    void count(const QString& origin, Time now);

private:
    /// Once the table is full, all further origins share one entry.
    QString keyOf(const QString& origin) const;

    std::map<QString, RateLimit> m_origins;
};

} // namespace tilecade::net
