#pragma once

#include "schema/pack_header.h"

namespace tilecade {

/// Strict JSON with one row per line.
QByteArray writePack(const Pack& pack);
QByteArray writePack(const Pack& pack, const PackHeader& header);
/// One level, laid out to stand two spaces into a list or object.
QByteArray writeLevel(const LevelSchema& level);

} // namespace tilecade
