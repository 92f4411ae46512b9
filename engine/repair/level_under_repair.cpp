#include "repair/level_under_repair.h"

#include <algorithm>

namespace tilecade::repairs {

std::optional<LevelUnderRepair> LevelUnderRepair::of(const ResolvedLevel& level)
{
    const auto createModel = analysisHooksOf(level.kind()).repairModel;
    if (!createModel || level.error())
        return std::nullopt;
    return LevelUnderRepair(level, createModel(level.schema()));
}

LevelUnderRepair::LevelUnderRepair(const ResolvedLevel& level, std::unique_ptr<RepairModel> model)
    : m_level(level.schema()), m_kind(level.kind()), m_model(std::move(model)),
      m_mobility(m_model->mobility()), m_terrain(m_level.rows, *m_model)
{
    m_kind.analysis = nullptr;
}

LevelSchema LevelUnderRepair::levelWith(const Plan& plan) const
{
    LevelSchema level = m_level;
    for (const PlannedEdit& planned : plan)
        level.rows.set(planned.edit.cell, planned.edit.symbol);
    return level;
}

JumpGraph LevelUnderRepair::graphWith(const Plan& plan, Margin margin) const
{
    return {plan.isEmpty() ? m_terrain : Terrain(levelWith(plan).rows, *m_model), m_mobility, margin};
}

PlannedEdit LevelUnderRepair::editFor(Change change, Purpose purpose) const
{
    if (!change.builds())
        return {{change.cell}, purpose};
    const bool joinsWall = std::ranges::any_of(std::array{left, right, down}, [&](QPoint step) {
        return m_terrain.at(change.cell + step) == CellRole::Wall;
    });
    const bool isGround = joinsWall || m_terrain.at(change.cell) == CellRole::Lava;
    return {{change.cell, isGround ? m_kind.commonSymbols.wall : m_model->ledgeSymbol()}, purpose};
}

QList<QPoint> LevelUnderRepair::gapsUnderStarts() const
{
    QList<QPoint> gaps;
    for (const QPoint start : m_mobility.starts) {
        QPoint ground = start + down;
        while (m_terrain.isFree(ground) && !m_terrain.isFloor(ground))
            ground += down;
        if (!m_terrain.isFloor(ground) && m_terrain.canBuildIn(start + down))
            gaps.append(start + down);
    }
    return gaps;
}

QList<QPoint> LevelUnderRepair::hazardsNear(const QList<QPoint>& cells) const
{
    constexpr qsizetype mostHazards = 64;
    constexpr qsizetype mostCells = 8;
    const QList<QPoint> some = cells.mid(0, mostCells) + m_mobility.starts.mid(0, cells.isEmpty() ? 1 : 0);
    std::vector<std::tuple<int, int, int>> ranked;
    for (const QPoint hazard : m_terrain.findAll(CellRole::Fireball) + m_terrain.findAll(CellRole::Monster) +
                                   m_terrain.findAll(CellRole::Cannon)) {
        int distance = std::numeric_limits<int>::max();
        for (const QPoint cell : some)
            distance = std::min(distance, (cell - hazard).manhattanLength());
        ranked.emplace_back(distance, hazard.x(), hazard.y());
    }
    const auto last = ranked.begin() + std::min<qsizetype>(std::ssize(ranked), mostHazards);
    std::partial_sort(ranked.begin(), last, ranked.end());
    QList<QPoint> hazards;
    for (auto entry = ranked.begin(); entry != last; ++entry)
        hazards.append({std::get<1>(*entry), std::get<2>(*entry)});
    return hazards;
}

} // namespace tilecade::repairs
