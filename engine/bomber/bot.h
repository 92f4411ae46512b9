#pragma once

#include "bomber/target_choice.h"

namespace tilecade::bomber {

/// A bot that stands in a cell and has to decide.
struct Situation {
    QPoint cell;
    int stepTicks = 30;
    bool hasBomb = true;
    Aims aims = {};
    /// Cells to keep out of for a step or two, beside those that burn.
    std::vector<QPoint> threats = {};
    bool canKick = false;
    /// Until then no flame hurts it.
    int shieldedUntil = 0;
    /// Its own, if that is armed.
    std::optional<Bomb> remoteBomb = std::nullopt;
};

struct Move {
    bool placesBomb = false;
    std::optional<Facing> step = std::nullopt;
    bool triggersBomb = false;

    bool operator==(const Move&) const = default;
};

/// Takes cover if it must, else goes for the best target, else explores. It plans afresh each time, and
/// places no bomb that it cannot escape.
Move chooseMove(const Field& field, const Situation& self);

} // namespace tilecade::bomber
