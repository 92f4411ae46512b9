#pragma once

#include "contract/battle_choice.h"

namespace tilecade {

QList<BattleChoice> bomberBattleChoices();

} // namespace tilecade
