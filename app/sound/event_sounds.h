#pragma once

#include "contract/game.h"
#include "sound/recipes.h"

namespace tilecade {

/// Nothing for an event that is not to be heard. A game without sounds of its own gets the common ones.
std::optional<Sound> soundOf(QStringView game, const Event& event);

} // namespace tilecade
