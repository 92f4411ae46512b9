#pragma once

#include "schema/level_schema.h"

#include <QIcon>

namespace tilecade {

struct LevelRecord;

enum class Medal { Bronze, Silver, Gold };

/// "bronze", "silver" or "gold".
QString medalName(Medal medal);
std::optional<Medal> medalNamed(QStringView name);

std::optional<int> parTicks(const LevelSchema& level);
/// Gold within par, silver within one and a half times par, bronze for any win. None without a par.
std::optional<Medal> medalWithin(std::optional<int> par, int ticks);
std::optional<Medal> medalFor(const LevelSchema& level, int ticks);
/// That of the best time, or a better one that was earned under an earlier par.
std::optional<Medal> medalHeld(const LevelSchema& level, const LevelRecord& record);
/// The medal, or a tick for a win without one.
QIcon winIcon(std::optional<Medal> medal);

} // namespace tilecade
