#pragma once

#include "core/cell_map.h"
#include "core/symbol_grid.h"

namespace tilecade {

/// Cells in a row that get one symbol.
struct CellRun {
    QPoint start;
    int length = 1;
    Symbol symbol = emptySymbol;

    QRect rect() const { return {start, QSize(length, 1)}; }
};

/// What a tool would paint. Later runs cover earlier ones, and what lies outside the level is ignored.
using Patch = QList<CellRun>;

enum class Blanks { Skip, Paint };

/// Every cell from one to the other, without gaps.
Patch linePatch(QPoint from, QPoint to, Symbol symbol);
Patch rectanglePatch(QRect area, Symbol symbol);
/// The cells joined to this one that have its symbol.
Patch floodPatch(const SymbolGrid& grid, QPoint from, Symbol symbol);
Patch stampPatch(const SymbolGrid& stamp, QPoint topLeft, Blanks blanks);

} // namespace tilecade
