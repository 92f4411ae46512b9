#pragma once

#include "schema/json_tree.h"
#include "schema/level_schema.h"
#include "schema/problem.h"

namespace tilecade {

struct ReadLevel {
    LevelSchema level;
    /// What was odd about its spelling.
    QList<Problem> notes = {};
    /// Writing the level again would drop something that the file has.
    bool dropsText = false;
};

/// One level in any of its spellings: a list of rows, an object or a backtick string. Throws ReadError.
ReadLevel readLevel(const JsonNode& node);

/// The whole text as the rows of one level. Throws ReadError.
ReadLevel readPlainLevel(const SourceText& source);

/// As levelFromPlainText() and levelFromPlan(), with notes. They throw ReadError for a level over the limits.
ReadLevel readRows(const SymbolGrid::Row& text);
ReadLevel readPlan(const SymbolGrid::Row& text);

Problem missingCommaNote();

} // namespace tilecade
