#pragma once

#include "contract/findings.h"

namespace tilecade {

/// In seconds: the gentlest route with a little to spare, kept within reach of the fastest.
int suggestedPar(const Route& gentlest, const Route& fastest);

} // namespace tilecade
