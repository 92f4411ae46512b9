#pragma once

#include "contract/race_model.h"

namespace tilecade {

/// What the search for the gentlest route knows about one level of a game of running and jumping. It is for
/// one thread.
class TimingModel : public RaceModel {
public:
    struct Stance {
        /// The middle of the player.
        QPointF place;
        /// The same number wherever a player can walk from one place to the other. None in the air.
        std::optional<int> floor = std::nullopt;
        /// The cell under its feet, if it is on a floor of the level.
        std::optional<QPoint> ground = std::nullopt;
        /// A wall that it holds on to counts as a floor.
        bool isOnWall = false;
        /// It touched the floor only to jump again at once.
        bool isBouncing = false;
        /// Something that moves may hurt it here, so the time of being here matters.
        bool isNearDanger = false;
        bool isAlive = true;
        /// Its floor moves.
        bool isCarried = false;

        bool stands() const { return floor && !isBouncing; }
    };

    struct Handling {
        /// From standing to full speed.
        int runUpTicks = 0;
        bool canCrawl = false;
        /// How many times longer than the platformer's a player's tick takes to work out.
        int workPerTick = 1;
    };

    virtual Handling handling() const = 0;
    virtual Stance stanceOf(const Game& game, int player) const = 0;
    /// The number of the floor on top of a cell, or 0.
    virtual int floorOf(QPoint ground) const = 0;
    /// As createGame() for one player, who stands with the feet in this cell.
    virtual std::unique_ptr<Game> createGameAt(QPoint feet) = 0;
    /// For a player who stands: waits, in ticks, after which a floor that moves has brought something into
    /// reach.
    virtual std::vector<int> waitsForMovingFloors(const Game& /*game*/, int /*player*/) const { return {}; }
    /// A bit for each thing that opens a way for now, such as boots or an open gate.
    virtual quint64 aidsOf(const Game& /*game*/) const { return 0; }
};

} // namespace tilecade
