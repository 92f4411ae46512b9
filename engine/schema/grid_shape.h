#pragma once

#include <QString>

namespace tilecade {

enum class GridShape {
    None,         ///< Words, code or too little to tell.
    WithoutStart, ///< Drawn as levels are, but so are sprites and banners.
    Level,
};

/// How much some lines of text look like a level, whatever its symbols are.
GridShape shapeOf(QString text);

/// The text reads as words rather than as cells.
bool isWords(QStringView text);

} // namespace tilecade
