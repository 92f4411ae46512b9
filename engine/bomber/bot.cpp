#include "bomber/bot.h"

#include "core/input.h"

#include <algorithm>

namespace tilecade::bomber {

namespace {

/// Each costs a look into the future. A bot that can escape none of these explores, and so meets others.
constexpr int mostTargetsTried = 10;
constexpr int ticksPerDestination = 4 * ticksPerSecond;

DangerMap dangerFor(Field field, const Situation& self)
{
    const int now = field.now();
    DangerMap danger(std::move(field));
    for (const QPoint cell : self.threats)
        danger.add(cell, {now, now + 3 * self.stepTicks});
    return danger;
}

/// The first step away from a bomb that is placed in a cell now, if there is a way to cover.
std::optional<Facing> escapeFromBombAt(QPoint cell, Field field, const Situation& self)
{
    field.placeBomb(cell, self.aims.power, 0);
    const Paths paths = Paths::fleeing(field, dangerFor(field, self), cell, self.stepTicks);
    return paths.cover() ? paths.firstStepTo(*paths.cover()) : std::nullopt;
}

Move takeCover(const Field& field, const DangerMap& danger, const Situation& self)
{
    const Paths paths = Paths::fleeing(field, danger, self.cell, self.stepTicks);
    // Without cover, the cell that burns last leaves the most time for a way to open.
    const QPoint refuge = paths.cover().value_or(*std::ranges::max_element(
        paths.cells(), {}, [&](QPoint cell) { return danger.intervalAt(cell).from; }));
    return {.step = paths.firstStepTo(refuge)};
}

Move explore(const Field& field, const Paths& paths, const Situation& self)
{
    const auto appeal = [&](QPoint cell) {
        return (Checksum() << self.aims.seed << field.now() / ticksPerDestination << Vector(cell)).value();
    };
    return {.step = paths.firstStepTo(*std::ranges::max_element(paths.cells(), {}, appeal))};
}

} // namespace

Move chooseMove(const Field& field, const Situation& self)
{
    const DangerMap danger = dangerFor(field, self);
    if (!danger.isSafeFrom(self.cell, field.now()))
        return takeCover(field, danger, self);

    const Paths paths = Paths::keepingClear(field, danger, self.cell);
    int tried = 0;
    for (const Target& target : chooseTargets(field, danger, paths, self.aims)) {
        if (!target.needsBomb())
            return {.step = paths.firstStepTo(target.cell)};
        if (const std::optional<Facing> escape = escapeFromBombAt(target.cell, field, self))
            return target.cell == self.cell && self.hasBomb ? Move{true, escape}
                                                            : Move{false, paths.firstStepTo(target.cell)};
        if (++tried == mostTargetsTried)
            break;
    }
    return explore(field, paths, self);
}

} // namespace tilecade::bomber
