#include "storage/medal.h"

#include "contract/shared_options.h"
#include "storage/progress.h"
#include "ui/widgets.h"

namespace tilecade {

QString medalName(Medal medal)
{
    return std::array{"bronze", "silver", "gold"}.at(static_cast<size_t>(medal));
}

std::optional<Medal> medalNamed(QStringView name)
{
    for (const Medal medal : {Medal::Bronze, Medal::Silver, Medal::Gold}) {
        if (name == medalName(medal))
            return medal;
    }
    return std::nullopt;
}

std::optional<int> parTicks(const LevelSchema& level)
{
    const int seconds = valueIfListed(shared_options::par, level).value_or(0);
    return seconds > 0 ? std::optional(seconds * ticksPerSecond) : std::nullopt;
}

std::optional<Medal> medalWithin(std::optional<int> par, int ticks)
{
    if (!par)
        return std::nullopt;
    if (ticks <= *par)
        return Medal::Gold;
    return ticks <= *par * 3 / 2 ? Medal::Silver : Medal::Bronze;
}

std::optional<Medal> medalFor(const LevelSchema& level, int ticks)
{
    return medalWithin(parTicks(level), ticks);
}

std::optional<Medal> medalHeld(const LevelSchema& level, const LevelRecord& record)
{
    return record.bestTicks ? std::max(record.medal, medalFor(level, *record.bestTicks)) : std::nullopt;
}

QIcon winIcon(std::optional<Medal> medal)
{
    return namedIcon(medal ? "medal-" + medalName(*medal) : QStringLiteral("winnable"));
}

} // namespace tilecade
