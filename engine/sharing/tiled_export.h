#pragma once

#include "sharing/pack_format.h"

namespace tilecade::tiled {

/// The request's first level as a map that `writeMap` spells, and its tileset's picture beside it.
Export exportMap(const ExportRequest& request, QByteArray (*writeMap)(const QJsonObject& map));

} // namespace tilecade::tiled
