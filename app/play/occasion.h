#pragma once

namespace tilecade {

/// Why a level is being played.
enum class Occasion {
    /// Runs count, and a win goes on to the next level.
    LevelList,
    /// From the editor: nothing counts, and Esc goes back.
    TestPlay,
    /// A replay file's own level: nothing counts.
    ReplayFile,
};

} // namespace tilecade
