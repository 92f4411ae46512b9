#pragma once

#include "netplay/loading.h"
#include "netplay/rollback_run.h"
#include "netplay/shared_level.h"

namespace tilecade::net {

struct Identity {
    QString playerName;
    QString password = {};
    QString release = {};
};

/// What a host and a guest have in common: a lobby, and perhaps a game.
class Participant : public Endpoint {
public:
    /// False while a guest is still being let in.
    virtual bool hasLobby() const { return true; }
    /// Without members until the guest is let in.
    virtual Roster roster() const = 0;
    virtual const std::optional<SharedLevel>& level() const = 0;
    /// The game that would start now. None without a level.
    virtual std::optional<GameSetup> nextGame() const = 0;
    virtual std::optional<Loading> loading() const { return std::nullopt; }
    virtual void setForm(const QString& form) = 0;
    /// The host says so by starting.
    virtual void setReady(bool /*isReady*/) {}
    /// Why it is over, once it is.
    virtual std::optional<Cause> endCause() const { return std::nullopt; }

    /// Null in the lobby.
    virtual RollbackRun* run() = 0;
    /// Of run().
    virtual Round round() const = 0;
    virtual void step(Buttons buttons, Time now) = 0;
    virtual bool isWaiting() const = 0;
    /// Runs one of the ticks that went by while a game was loaded. True while there is more.
    virtual bool work() { return false; }
};

} // namespace tilecade::net
