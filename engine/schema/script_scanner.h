#pragma once

#include "schema/json_tree.h"

namespace tilecade {

struct ScriptLevels {
    JsonTree tree;
    /// The script holds more levels than those in `tree`.
    bool othersFollow = false;
};

/// The first literal of a script that holds a level. Throws ReadError.
/// For programs that want its JsonTree; readPack() reads every level.
ScriptLevels findLevelsInScript(const SourceText& source);

} // namespace tilecade
