#pragma once

#include "contract/findings.h"

#include <QColor>

class QFont;
class QPainter;

namespace tilecade {

QColor difficultyColor(Difficulty difficulty);

QSize difficultyTagSize(Difficulty difficulty, const QFont& font);
/// One to four rising bars and the difficulty's word, on a dark plate.
void paintDifficultyTag(QPainter& painter, QPoint topLeft, Difficulty difficulty, const QFont& font);

} // namespace tilecade
