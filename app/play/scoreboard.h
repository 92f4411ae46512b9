#pragma once

#include "contract/game.h"
#include "schema/level_schema.h"

#include <QWidget>

namespace tilecade {

class ThemeLibrary;

/// Everyone in a match, with a trophy for each round that they have won.
class Scoreboard : public QWidget {
    Q_OBJECT
public:
    /// Players without a name are called by their number.
    Scoreboard(const LevelSchema& level, ThemeLibrary& themes, const QList<Standing>& standings,
               const MatchScore& score, const QStringList& names);
};

} // namespace tilecade
