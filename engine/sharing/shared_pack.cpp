#include "sharing/shared_pack.h"

namespace tilecade {

SharedPack SharedPack::only(int index) const
{
    SharedPack one{{levels[index]}, header};
    if (runs.contains(index))
        one.runs.insert(0, runs[index]);
    return one;
}

QString SharedPack::title() const
{
    const QString own = levels.size() == 1 ? levels.first().name().simplified() : QString();
    return own.isEmpty() ? header.title().simplified() : own;
}

QString SharedPack::author() const
{
    const QString first = levels.value(0).author().simplified();
    const QString ofPack = header.author().simplified();
    if (levels.size() == 1)
        return first.isEmpty() ? ofPack : first;
    const auto isByFirst = [&](const LevelSchema& level) { return level.author().simplified() == first; };
    return ofPack.isEmpty() && std::ranges::all_of(levels, isByFirst) ? first : ofPack;
}

} // namespace tilecade
