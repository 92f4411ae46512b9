#pragma once

#include "core/symbol_grid.h"

#include <QJsonValue>

namespace tilecade {

/// Appends a quoted JSON string in UTF-8.
void appendJsonString(QByteArray& out, const SymbolGrid::Row& text);

/// Any value as strict JSON on one line.
QByteArray jsonText(const QJsonValue& value);

} // namespace tilecade
