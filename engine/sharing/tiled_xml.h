#pragma once

#include <QJsonObject>

namespace tilecade::tiled {

/// A map, tileset or template in the shape that Tiled's JSON has, with the root's name as `type`. Throws
/// FormatError.
QJsonObject fromXml(const QByteArray& bytes);
/// Only what exportMap() makes.
QByteArray toXml(const QJsonObject& map);

} // namespace tilecade::tiled
