#pragma once

#include "schema/level_schema.h"

namespace tilecade {

// A level travels with texts that belong to no player's language, and each player translates them.

/// For the level at this index of its pack: a built-in name and hint go back to English, and a level without
/// a name gets its number.
LevelSchema withSharedTexts(LevelSchema level, int index);
/// With a name, and with built-in texts in the present language. An author's own stay as written.
LevelSchema withOwnTexts(LevelSchema level);

} // namespace tilecade
