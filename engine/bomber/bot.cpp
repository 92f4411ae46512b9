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
    if (self.shieldedUntil > now + 2 * fuseTicks + flameTicks) // It can still get away when that is over.
        field.forgetBombs();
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
    if (paths.cover() == cell) { // Behind a shield any way off the bomb will do.
        const auto* way = std::ranges::find_if(
            allFacings, [&](Facing facing) { return field.isWalkable(cell + stepOf(facing)); });
        return way != allFacings.end() ? std::optional(*way) : std::nullopt;
    }
    return paths.cover() ? paths.firstStepTo(*paths.cover()) : std::nullopt;
}

/// The way in which a bomb beside the bot would slide, if `isWorthIt` for a cell that it passes.
template <typename Test>
std::optional<Facing> findKick(const Field& field, const Situation& self, Test isWorthIt)
{
    for (const Facing way : allFacings) {
        QPoint cell = self.cell + stepOf(way);
        if (!self.canKick || field.isWall(cell) || !field.hasBomb(cell) ||
            std::ranges::count(self.aims.prey, cell + stepOf(way)) > 0)
            continue;
        while (field.isWalkable(cell += stepOf(way))) {
            if (isWorthIt(cell))
                return way;
        }
    }
    return std::nullopt;
}

/// It waits for prey, but not for long.
bool isTimeToTrigger(const Field& field, const Bomb& remote, const Aims& aims)
{
    bool hitsSomething = false;
    field.traceBlast(remote.cell, remote.power, [&](QPoint cell, Facing /*way*/) {
        hitsSomething = hitsSomething || field.isEarth(cell) || std::ranges::count(aims.prey, cell) > 0;
    });
    return hitsSomething || remote.explodesAt - field.now() < remoteFuseTicks / 2;
}

/// With the bombs that it would set off in turn.
bool survivesTriggering(Field field, const Bomb& remote, const Situation& self)
{
    field.trigger(remote.owner);
    return dangerFor(field, self).isSafeFrom(self.cell, field.now());
}

Move takeCover(const Field& field, const DangerMap& danger, const Situation& self)
{
    const Paths paths = Paths::fleeing(field, danger, self.cell, self.stepTicks);
    const auto threatensPrey = [&](QPoint cell) { return std::ranges::count(self.aims.prey, cell) > 0; };
    const bool hasTime = danger.intervalAt(self.cell).from > field.now() + fuseTicks - self.stepTicks;
    if (const std::optional<Facing> kick = findKick(
            field, self, [&](QPoint cell) { return !paths.cover() || (hasTime && threatensPrey(cell)); }))
        return {.step = kick};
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

    if (self.remoteBomb && isTimeToTrigger(field, *self.remoteBomb, self.aims) &&
        survivesTriggering(field, *self.remoteBomb, self))
        return {.triggersBomb = true};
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
