#pragma once

#include <QString>

#include <optional>

namespace tilecade {

// Both take a content id and give ticks, or nothing for a level that is not in the campaign.

std::optional<int> campaignParTicks(const QString& levelId);
/// The par in the releases that did not store medals, and worked them out from the best time.
std::optional<int> originalParTicks(const QString& levelId);

} // namespace tilecade
