#include "home/level_checks.h"

#include "contract/level_check.h"

namespace tilecade {

std::optional<Problem> LevelChecks::errorOf(const ListedPack& pack, int index)
{
    if (pack.path != m_path || pack.stamp != m_stamp) {
        m_path = pack.path;
        m_stamp = pack.stamp;
        forget();
    }
    const auto [entry, isNew] = m_errors.try_emplace(index);
    if (isNew)
        entry->second = firstError(checkLevel(pack.levels[index]));
    return entry->second;
}

std::optional<int> LevelChecks::nextPlayable(const LevelChoice& after)
{
    for (int index = after.index + 1; index < after.pack.levels.size(); ++index) {
        if (isPlayable(after.pack, index))
            return index;
    }
    return std::nullopt;
}

} // namespace tilecade
