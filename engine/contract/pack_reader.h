#pragma once

#include "schema/pack_parser.h"

namespace tilecade {

/// Reads every form in docs/formats.md, with the games' own files. `name` starts the message of a failure.
Result<ReadPack> readPack(const QByteArray& bytes, const QString& name);
Result<ReadPack> readPackFile(const QString& path);

} // namespace tilecade
