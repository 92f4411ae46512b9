#pragma once

#include "achievements/event_counts.h"

#include <variant>

namespace tilecade {

class Library;
class Progress;

/// A tick of a live attempt in which a player did something.
struct Moment {
    const Game& game;
    const EventCounts& tick;
    /// From the attempt's start, with this tick.
    const EventCounts& attempt;
};

/// What every moment gives is added up, over all attempts.
struct Total {
    int (*measure)(const Moment&);
};

/// The most that one moment gave.
struct Peak {
    int (*measure)(const Moment&);
};

/// Counted from the records of the built-in levels, so that wins from before the achievement count too.
struct FromRecords {
    std::function<int(Library&, const Progress&)> count;
};

struct Achievement {
    /// Progress is filed under it, so it must never change.
    QString id;
    /// A GameKind's id, or empty for every game.
    QString game;
    Phrase title;
    Phrase description;
    /// The name of the icon on its badge.
    QString emblem;
    int goal = 1;
    std::variant<Total, Peak, FromRecords> rule;
};

/// In the order of the screen.
const QList<Achievement>& achievements();
/// Null if there is none.
const Achievement* findAchievement(const QString& id);

} // namespace tilecade
