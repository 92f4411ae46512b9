#include "storage/medal.h"

#include "contract/registry.h"
#include "ui/widgets.h"

namespace tilecade {

std::optional<int> parTicks(const LevelSchema& level)
{
    const int seconds = optionValue(level, u"par").toInt();
    return seconds > 0 ? std::optional(seconds * ticksPerSecond) : std::nullopt;
}

std::optional<Medal> medalFor(const LevelSchema& level, int ticks)
{
    const std::optional<int> par = parTicks(level);
    if (!par)
        return std::nullopt;
    return ticks <= *par ? Medal::Gold : ticks <= *par * 3 / 2 ? Medal::Silver : Medal::Bronze;
}

QIcon winIcon(const LevelSchema& level, int ticks)
{
    constexpr std::array names{"medal-bronze", "medal-silver", "medal-gold"};
    const std::optional<Medal> medal = medalFor(level, ticks);
    return namedIcon(medal ? names.at(static_cast<size_t>(*medal)) : "winnable");
}

} // namespace tilecade
