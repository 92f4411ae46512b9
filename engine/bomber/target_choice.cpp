#include "bomber/target_choice.h"

#include <algorithm>

namespace tilecade::bomber {

namespace {

// Costs and worths are in quarters of a step.
constexpr int stepCost = 4;
constexpr int exitWorth = 400;
constexpr int bonusWorth = 28;
constexpr int preyWorth = 24;
constexpr int earthWorth = 5;
constexpr int doorWorth = -12;
constexpr int widestJitter = 7;

/// As the crow flies, which makes a bot dig towards its prey.
int distanceToPrey(QPoint cell, const Aims& aims)
{
    int nearest = aims.prey.empty() ? 0 : std::numeric_limits<int>::max();
    for (const QPoint prey : aims.prey)
        nearest = std::min(nearest, (prey - cell).manhattanLength());
    return nearest;
}

std::optional<Target> targetOfBombAt(QPoint origin, const Field& field, const DangerMap& danger,
                                     const Aims& aims, const CellMap<bool>& hasPrey)
{
    int earthHit = 0;
    bool hitsPrey = hasPrey[origin];
    bool hitsDoor = field.uncoveredAt(origin) == door;
    field.traceBlast(origin, aims.power, [&](QPoint cell, Facing /*way*/) {
        earthHit += field.isEarth(cell) && danger.isSafeFrom(cell, field.now()) ? 1 : 0;
        hitsPrey = hitsPrey || hasPrey[cell];
        hitsDoor = hitsDoor || field.uncoveredAt(cell) == door;
    });
    if (hitsDoor && aims.doorUse != DoorUse::Bomb)
        return std::nullopt;
    if (hitsPrey)
        return Target{Target::Kind::Prey, origin, 2 * distanceToPrey(origin, aims) - preyWorth};
    if (earthHit > 0)
        return Target{Target::Kind::Earth, origin, distanceToPrey(origin, aims) - earthWorth * earthHit};
    return hitsDoor ? std::optional(Target{Target::Kind::Door, origin, -doorWorth}) : std::nullopt;
}

} // namespace

std::vector<Target> chooseTargets(const Field& field, const DangerMap& danger, const Paths& paths,
                                  const Aims& aims)
{
    CellMap<bool> hasPrey(field.size());
    for (const QPoint prey : aims.prey)
        hasPrey[prey] = true;

    std::vector<Target> targets;
    for (const QPoint cell : paths.cells()) {
        const Symbol item = field.uncoveredAt(cell);
        std::optional<Target> target = isBonus(item) ? Target{Target::Kind::Bonus, cell, -bonusWorth}
                                       : item == door && aims.doorUse == DoorUse::Enter
                                           ? Target{Target::Kind::Exit, cell, -exitWorth}
                                           : targetOfBombAt(cell, field, danger, aims, hasPrey);
        if (!target)
            continue;
        const quint64 jitter = (Checksum() << aims.seed << Vector(cell)).value() % widestJitter;
        target->cost += stepCost * paths.stepsTo(cell) + static_cast<int>(jitter);
        targets.push_back(*target);
    }
    std::ranges::stable_sort(targets, {}, &Target::cost);
    return targets;
}

} // namespace tilecade::bomber
