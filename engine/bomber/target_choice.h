#pragma once

#include "bomber/path_finder.h"

namespace tilecade::bomber {

enum class DoorUse { Spare, Bomb, Enter };

/// What a bot is after.
struct Aims {
    int power = 1;
    /// The cells of those that it hunts.
    std::vector<QPoint> prey = {};
    DoorUse doorUse = DoorUse::Spare;
    /// Sways close calls, so that no two bots play alike.
    quint64 seed = 0;
};

struct Target {
    enum class Kind { Bonus, Exit, Earth, Door, Prey };

    Kind kind;
    /// Where to go: onto the thing, or to where a bomb reaches it.
    QPoint cell;
    int cost = 0;

    bool needsBomb() const { return kind != Kind::Bonus && kind != Kind::Exit; }
};

/// What is worth doing along these paths, the best first.
std::vector<Target> chooseTargets(const Field& field, const DangerMap& danger, const Paths& paths,
                                  const Aims& aims);

} // namespace tilecade::bomber
