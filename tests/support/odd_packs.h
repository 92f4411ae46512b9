#pragma once

#include "core/random.h"
#include "sharing/shared_pack.h"

namespace tilecade::test {

/// Of any game, known or not, with ragged rows, odd symbols, and unknown keys with odd values.
SharedPack oddPack(Random& random);
/// "Hop" by Ada, in the pack "Short Walks", with a run that wins it.
SharedPack hopWithRun();

} // namespace tilecade::test
