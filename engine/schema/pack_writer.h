#pragma once

#include "schema/level_schema.h"

namespace tilecade {

/// Strict JSON with one row per line.
QByteArray writePack(const Pack& pack);
/// One level, laid out to stand two spaces into a list or object.
QByteArray writeLevel(const LevelSchema& level);

} // namespace tilecade
