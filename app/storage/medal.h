#pragma once

#include "schema/level_schema.h"

#include <QIcon>

namespace tilecade {

enum class Medal { Bronze, Silver, Gold };

std::optional<int> parTicks(const LevelSchema& level);
/// Gold within par, silver within one and a half times par, bronze for any win. None without a par.
std::optional<Medal> medalFor(const LevelSchema& level, int ticks);
/// The medal, or a tick for a win without one.
QIcon winIcon(const LevelSchema& level, int ticks);

} // namespace tilecade
