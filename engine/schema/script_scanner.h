#pragma once

#include "schema/json_tree.h"

namespace tilecade {

struct ScriptLevels {
    JsonTree tree;
    /// The script holds more levels than those in `tree`.
    bool othersFollow = false;
};

/// Finds the levels in a JavaScript file without running it: the first literal with a player in it,
/// or else the first that has the shape of levels. Throws ReadError.
ScriptLevels findLevelsInScript(const SourceText& source);

} // namespace tilecade
