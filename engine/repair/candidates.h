#pragma once

#include "repair/edit_path.h"
#include "repair/level_under_repair.h"

namespace tilecade::repairs {

/// Proposes edits after which the jump graph takes every goal. Each proposal avoids the work of earlier ones.
class CandidateGenerator {
public:
    explicit CandidateGenerator(const LevelUnderRepair& level) : m_level(&level) {}

    /// Empty if the graph needs no edit. Nothing if no few edits will do, or the budget runs out.
    std::optional<Plan> propose(Margin margin, const Budget& budget);

private:
    const LevelUnderRepair* m_level;
    /// For each Margin.
    std::array<EditCosts, marginCount> m_costs;
};

} // namespace tilecade::repairs
