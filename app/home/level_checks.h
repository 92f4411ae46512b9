#pragma once

#include "schema/problem.h"
#include "storage/library.h"

#include <map>

namespace tilecade {

/// Checks each level of a pack once, for the level list, the menus and going on to the next level.
/// It remembers the pack that it was last asked about, until that file changes.
class LevelChecks {
public:
    /// The first error, if the level has one.
    std::optional<Problem> errorOf(const ListedPack& pack, int index);
    bool isPlayable(const ListedPack& pack, int index) { return !errorOf(pack, index); }
    std::optional<int> nextPlayable(const LevelChoice& after);
    /// After a change of language.
    void forget() { m_errors.clear(); }

private:
    QString m_path;
    FileStamp m_stamp;
    std::map<int, std::optional<Problem>> m_errors;
};

} // namespace tilecade
