#pragma once

#include "contract/sounds.h"
#include "sound/synthesiser.h"

namespace tilecade {

Recipe recipeOf(Sound sound);

} // namespace tilecade
