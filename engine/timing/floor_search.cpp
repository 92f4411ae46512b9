#include "timing/floor_search.h"

#include "timing/leg_sampler.h"

#include <map>

namespace tilecade::timing {

bool searchFloors(const Runner& start, const FloorSearch& search)
{
    constexpr double cellsPerPart = 8;
    constexpr double cellsPerTry = 12;
    struct Part {
        Runner runner;
        int tries = 0;
    };
    const size_t mostParts = search.mostBytes / start.track().model->bytesPerGame();
    std::map<std::tuple<int, int, quint64>, Part> parts;
    bool isDone = false;
    const auto note = [&](const Leg& /*leg*/, const Runner& runner) {
        if (!runner.isPlaying())
            return true;
        const Runner::Stance& stance = runner.stance(0);
        const std::tuple key(stance.floor.value_or(0), static_cast<int>(stance.place.x() / cellsPerPart),
                             runner.aids());
        if (parts.size() < mostParts && !parts.contains(key))
            parts.emplace(key, Part{runner});
        isDone = isDone || (runner.isGrounded() && search.isDone(runner));
        return !isDone;
    };
    note({}, start);
    Random random;
    for (int tries = 0; tries < search.mostTries && !isDone && !parts.empty(); ++tries) {
        if (start.track().stop.shouldStop())
            break;
        Part& part = std::ranges::min_element(parts, {}, [&](const auto& entry) {
                         return search.distance(entry.second.runner.stance(0).place) +
                                cellsPerTry * entry.second.tries;
                     })->second;
        sampleLegs(part.runner, {.effort = part.tries++}, random, note);
    }
    return isDone;
}

} // namespace tilecade::timing
