#pragma once

#include "schema/level_schema.h"

namespace tilecade {

/// A level and the cells where its text had a tab.
struct TextLevel {
    LevelSchema level;
    QList<QPoint> tabs = {};
};

/// A row per line. A last line end closes the last row and does not start another.
TextLevel levelFromPlainText(const SymbolGrid::Row& text);

/// A level in one backtick string. One drawn on a background of dots is turned into our symbols.
TextLevel levelFromPlan(const SymbolGrid::Row& text);

} // namespace tilecade
