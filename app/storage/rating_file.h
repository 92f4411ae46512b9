#pragma once

#include "contract/findings.h"
#include "schema/level_schema.h"

#include <QMap>

namespace tilecade {

/// By ratingKey(). A level that cannot be won has an entry without a difficulty.
using Ratings = QMap<QString, std::optional<Difficulty>>;

/// The level's content id, and whatever else its difficulty hangs on: how many play, and as whom.
QString ratingKey(const LevelSchema& level, const QString& levelId);

/// Empty if the file is missing, damaged or of another version.
Ratings readRatings(const QString& path);
QByteArray writeRatings(const Ratings& ratings);
/// Adds to what a file holds by now. A failure is not reported, since a rating can be worked out again.
void storeRating(const QString& path, const QString& key, std::optional<Difficulty> difficulty);

} // namespace tilecade
