#pragma once

#include "contract/game_kind.h"

namespace tilecade {

/// A game in progress, as the play screen sees it. Its ticks may come from keys, a replay or the network.
/// It knows no widget and no clock.
class Session {
public:
    virtual ~Session() = default;

    virtual const LevelSchema& level() const = 0;
    virtual const GameKind& kind() const = 0;
    /// A network game can be gone at any moment. Then nothing below may be called.
    virtual bool hasGame() const { return true; }
    /// A rollback or a seek replaces the object, so do not keep the reference over step().
    virtual const Game& game() const = 0;
    /// The time on the clock, which stops with the status.
    virtual int ticks() const = 0;
    /// One tick, with the buttons held on this computer. What happened in it is valid until the next.
    virtual std::span<const Event> step(const Inputs& inputs) = 0;

    /// False while step() changes nothing, so that frames are not drawn between two ticks.
    virtual bool isMoving() const = 0;
    /// Without it, the game goes on under its menu.
    virtual bool canPause() const = 0;
    /// A replay steers, and not the buttons.
    virtual bool isWatching() const { return false; }
    /// Another run to show beside the game, or null.
    virtual const Game* ghost() const { return nullptr; }
    /// In the player's language.
    virtual QList<Caption> captions() const { return game().captions(); }
    /// How many attempts were lost, where that is counted.
    virtual std::optional<int> deaths() const { return std::nullopt; }

protected:
    Session() = default;
    Session(const Session&) = default;
    Session& operator=(const Session&) = default;
};

} // namespace tilecade
