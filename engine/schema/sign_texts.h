#pragma once

#include "schema/level_schema.h"

#include <QHash>

namespace tilecade {

/// What a level's signs say, by cell.
using SignTexts = QHash<QPoint, QString>;

constexpr int longestSignText = 200;

/// From `"signs": [{"x": 3, "y": 7, "text": "…"}]`. An entry of another shape is left out.
SignTexts signTextsOf(const LevelProperties& properties);
/// No entry is left out.
bool areSignTextsWellFormed(const LevelProperties& properties);
/// Without any text, the key is removed.
void setSignTexts(LevelProperties& properties, const SignTexts& texts);

} // namespace tilecade
