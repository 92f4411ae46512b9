#pragma once

#include "contract/resolved_level.h"
#include "repair/edit_plan.h"

namespace tilecade::repairs {

/// A level of a game with a repair model, and its edited versions. Several threads may use it.
class LevelUnderRepair {
public:
    /// Nothing for a level with an error, or a game without a model.
    static std::optional<LevelUnderRepair> of(const ResolvedLevel& level);

    const GameKind& kind() const { return m_kind; }
    const RepairModel& model() const { return *m_model; }
    const Mobility& mobility() const { return m_mobility; }
    const Terrain& terrain() const { return m_terrain; }

    LevelSchema levelWith(const Plan& plan) const;
    JumpGraph graphWith(const Plan& plan, Margin margin) const;
    PlannedEdit editFor(Change change, Purpose purpose) const;
    /// The cells under the starts from which a player falls into lava.
    QList<QPoint> gapsUnderStarts() const;
    /// The fireballs and monsters, those nearest to any of these cells first. Far ones may be left out.
    QList<QPoint> hazardsNear(const QList<QPoint>& cells) const;

private:
    LevelUnderRepair(const ResolvedLevel& level, std::unique_ptr<RepairModel> model);

    LevelSchema m_level;
    /// Without its proofs, which would take the other core and are of no use here.
    GameKind m_kind;
    std::unique_ptr<RepairModel> m_model;
    Mobility m_mobility;
    Terrain m_terrain;
};

} // namespace tilecade::repairs
