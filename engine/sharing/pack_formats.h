#pragma once

#include "sharing/pack_format.h"

namespace tilecade {

/// Reads a code, a card, a page or a Tiled map, and anything else as readPack() does. `name` starts the
/// message of a failure.
Result<OpenedPack> openPack(const QByteArray& bytes, const QString& name, const QDir& folder = {});
Result<OpenedPack> openPackFile(const QString& path);
/// Such bytes may unpack to far more than their size.
bool isPacked(const QByteArray& bytes);

/// For a file dialog: "*.json *.png" and so on.
QString levelFilePatterns();
/// By the path's suffix. Null if no format has it.
const PackFormat* formatForPath(const QString& path);
/// Writes all the files of the path's format, and returns its notes.
Result<QStringList> exportPack(const ExportRequest& request);

/// Text in UTF-8, whatever its byte order mark says.
QByteArray asUtf8(const QByteArray& bytes);

} // namespace tilecade
