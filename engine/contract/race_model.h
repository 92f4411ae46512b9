#pragma once

#include "contract/analysis_hooks.h"
#include "contract/game.h"

#include <QBitArray>

#include <span>

namespace tilecade {

/// What the search for the fastest route knows about one level. It is for one thread.
class RaceModel {
public:
    /// The level, as far as a guess at the time to the win needs it.
    struct Course {
        /// Where the middle of a player can be.
        CellMap<bool> isOpen;
        /// All of them are needed, in any order.
        QList<QPoint> goals;
        /// If there are any, the run ends at one of them.
        QList<QPoint> exits;
        /// At the best speed.
        double ticksPerColumn = 1;
        double ticksPerRow = 1;
    };

    struct State {
        /// A bit for each of Course::goals. It lives as long as the game.
        const QBitArray* taken = nullptr;
        /// The same for games in which the same goals are taken and the same ways are open.
        quint64 stage = 0;
        /// The same for games that are as good as each other. Only the first to get there is kept.
        quint64 key = 0;
        /// The middle of each player.
        std::array<QPointF, maxPlayers> places = {};
    };

    virtual ~RaceModel() = default;

    virtual Course course() const = 0;
    /// The game at tick 0, or a stand-in that is cheaper to copy. It must not outlive the model.
    virtual std::unique_ptr<Game> createGame(int players) = 0;
    /// The most memory that one more copy of it takes.
    virtual size_t bytesPerGame() const = 0;
    virtual State stateOf(const Game& game) const = 0;
    /// The buttons that are worth holding for the next few ticks. None ends the run.
    virtual std::span<const Buttons> choices(const Game& game, int player, int ticks) const = 0;

protected:
    /// For a key: tells apart places and vertical speeds, in cells and seconds, that differ enough to matter.
    static quint64 roughly(QPointF place, double fallSpeed)
    {
        const auto step = [](double value, double size) { return static_cast<quint64>(value / size + 4096); };
        return step(place.x(), 0.2) << 40 | step(place.y(), 0.25) << 20 | step(fallSpeed, 1.4);
    }
};

} // namespace tilecade
