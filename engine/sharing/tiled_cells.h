#pragma once

#include <QJsonObject>

#include <vector>

namespace tilecade::tiled {

/// The gids in the `data` of a layer or of one of its chunks, which must be exactly so many. Throws
/// FormatError.
std::vector<quint32> decodeCells(const QJsonObject& layer, const QJsonValue& data, qsizetype count);

} // namespace tilecade::tiled
