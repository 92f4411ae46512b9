#pragma once

#include "contract/findings.h"
#include "contract/resolved_level.h"
#include "core/budget.h"

namespace tilecade::repairs {

/// The walls round a cell. Empty unless they close a small room, which the player is not in.
QList<QPoint> wallsOfRoom(QPoint inside, QPoint player, const SymbolGrid& rows,
                          const std::function<bool(QPoint)>& isWall);

/// For a game without a repair model: the walls round the goal that is nearest in walls. Round a large room,
/// only the fewest that would have to go.
std::optional<Blockers> findSealingWalls(const ResolvedLevel& level, const QList<QPoint>& goals,
                                         const Budget& budget);

} // namespace tilecade::repairs
