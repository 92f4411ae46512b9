#pragma once

#include "render/theme.h"

namespace tilecade {

class SvgSheet;

/// The frame of the hero's animation for a pose and a time.
Look heroLook(const Sprite& sprite, double seconds);

/// Puts the hero together from the sheet's limbs, in the sheet's units, filling the player's hit box.
void paintHero(QPainter& painter, SvgSheet& sheet, const Look& look);

} // namespace tilecade
