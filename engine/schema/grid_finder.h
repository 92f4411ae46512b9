#pragma once

#include "schema/grid_shape.h"
#include "schema/level_reader.h"

namespace tilecade {

/// Something in a text that is drawn as a level is.
struct FoundGrid {
    /// Counted from 0.
    qsizetype line = 0;
    GridShape shape = GridShape::None;
    ReadLevel read = {};
    bool isInComment = false;
    /// It is the next item of the list that the grid before it is in.
    bool continuesList = false;
    /// Why it cannot be read, if it cannot.
    std::optional<QString> obstacle = std::nullopt;
};

/// Every grid in a text of any language, in order. Nothing is ever evaluated.
///
/// A grid is a run of quoted rows, or several lines in one string, a fenced block or on their own. No
/// language is parsed: what seems to open such lines but has no grid in it is taken for a stray character.
QList<FoundGrid> findGrids(const QString& text);

} // namespace tilecade
