#pragma once

#include "sharing/pack_format.h"

namespace tilecade::tiled {

/// Flattens a map's visible layers into one level. Throws FormatError.
OpenedPack importMap(const QJsonObject& map, const QDir& folder);

} // namespace tilecade::tiled
