#pragma once

#include "core/phrase.h"
#include "schema/level_schema.h"

#include <QList>

namespace tilecade {

/// Something that the players settle before a battle, such as the number of rounds.
struct BattleChoice {
    /// The answer is stored under it.
    const char* key = "";
    Phrase label;
    QList<Phrase> answers;
    int usualAnswer = 0;
    /// To a level as its file has it.
    void (*apply)(LevelSchema&, int answer) = nullptr;
};

} // namespace tilecade
