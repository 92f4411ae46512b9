#pragma once

#include "sharing/shared_pack.h"

#include <QJsonObject>

// A Tiled map is held as the JSON of a TMJ file. TMX is turned into that and back.

namespace tilecade::tiled {

/// The map property with what Tiled's own cannot say, so that a level comes back unchanged.
constexpr QLatin1StringView layoutProperty("tilecade");
constexpr int layoutVersion = 1;
constexpr QLatin1StringView symbolProperty("symbol");

/// The `properties` of a map, tile or object, by name.
QJsonObject propertiesOf(const QJsonObject& owner);

/// A level's keys and the lengths of its rows.
QJsonArray mapPropertiesOf(const LevelSchema& level);
/// Throws FormatError.
LevelProperties levelPropertiesOf(const QJsonObject& map, QList<Problem>& notes);
/// Gives the rows the lengths that they were exported with, as far as that cuts nothing off.
SymbolGrid withExportedLengths(const SymbolGrid& rows, const QJsonObject& map);

/// A symbol that XML cannot hold is written as U+0009.
QString symbolName(Symbol symbol);
std::optional<Symbol> symbolNamed(const QString& name);

} // namespace tilecade::tiled
