#pragma once

#include <QSize>
#include <QString>

#include <optional>

namespace tilecade::limits {

constexpr qint64 fileBytes = qint64{64} * 1024 * 1024;
constexpr int levels = 10'000;
constexpr int side = 4096;
constexpr qint64 cells = 4'000'000;
constexpr int nesting = 32;

/// Names the limit that a level of this size breaks, if any.
std::optional<QString> checkLevelSize(qint64 width, qint64 height);
QString fileTooLarge();
QString tooManyLevels();
QString nestedTooDeep();

} // namespace tilecade::limits
