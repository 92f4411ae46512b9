#pragma once

#include "contract/race_model.h"
#include "core/checksum.h"

namespace tilecade {

/// A guess at the ticks from a state to the win, which ranks the states of a beam.
class TimeEstimate {
public:
    struct Guess {
        float ticks = 0;
        /// Whatever the estimate needs to know of the way here. It is 0 at the start.
        int cursor = 0;
    };

    virtual ~TimeEstimate() = default;
    /// `cursor` is that of the state before this one.
    virtual Guess guess(const RaceModel::State& state, int cursor) = 0;
};

/// The ticks for a move through open air, where running and jumping happen at once.
inline double ticksToCover(QPointF offset, const RaceModel::Course& course)
{
    // The shorter of the two counts a little, so that a state which has done it already ranks higher.
    constexpr double shareOfShorter = 0.15;
    const double across = std::abs(offset.x()) * course.ticksPerColumn;
    const double upOrDown = std::abs(offset.y()) * course.ticksPerRow;
    return std::max(across, upOrDown) + shareOfShorter * std::min(across, upOrDown);
}

/// The same for states of one stage whose players are in the same cells.
inline quint64 cellsKey(const RaceModel::State& state, int players)
{
    Checksum key;
    key << state.stage;
    for (const QPointF place : std::span(state.places).first(players))
        key << static_cast<int>(place.x()) << static_cast<int>(place.y());
    return key.value();
}

} // namespace tilecade
