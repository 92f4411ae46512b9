#pragma once

#include "core/result.h"
#include "schema/pack_header.h"
#include "schema/problem.h"

namespace tilecade {

enum class SourceForm {
    Native,  ///< Nothing but levels, so saving over it loses nothing.
    Foreign, ///< A script, a file with comments or plain text, which is never saved over.
};

struct ReadPack {
    Pack levels;
    /// For each level, what was odd about its spelling.
    QList<QList<Problem>> notes;
    SourceForm form = SourceForm::Native;
    PackHeader header = {};
};

class JsonNode;

/// The level in a file of some game's own format, or nothing if it is none. Throws ReadError.
using LevelImporter = std::optional<LevelSchema> (*)(const JsonNode& root);

/// Reads every form in docs/formats.md. `name` starts the message of a failure.
Result<ReadPack> parsePack(const QByteArray& bytes, const QString& name, LevelImporter importLevel);

} // namespace tilecade
