#pragma once

#include "contract/event_counts.h"

#include <functional>
#include <variant>

namespace tilecade {

/// An attempt, just after a tick in which a player had an event.
struct Attempt {
    const Game& game;
    const EventCounts& lastTick;
    /// From the start, with the last tick.
    const EventCounts& soFar;
};

/// What the player has achieved in one built-in pack.
struct PackRecord {
    QString path;
    /// A GameKind's id.
    QString game;
    int levelsWon = 0;
    int goldMedals = 0;
};

/// Adds up a measure over every tick of every attempt.
struct Total {
    int (*measure)(const Attempt&);
};

/// Keeps the highest value that a measure has had.
struct Peak {
    int (*measure)(const Attempt&);
};

/// Counts from the records of the built-in packs, so that wins from before the achievement count too.
struct FromRecords {
    std::function<int(const QList<PackRecord>&)> count;
};

struct Achievement {
    /// Progress is filed under it, so it must never change. It starts with the game's id, to be unique.
    QString id;
    Phrase title;
    Phrase description;
    /// The icon on its badge is the resource ":/icons/EMBLEM.svg".
    QString emblem;
    int goal = 1;
    std::variant<Total, Peak, FromRecords> rule;
    /// The id of the GameKind that lists it, filled in by the program. Empty if it is for every game.
    QString game = {};
};

// Measures and rules that suit any game.

template <EventType Type>
int countEvents(const Attempt& attempt)
{
    return attempt.lastTick.of(Type);
}

template <EventType Type, Symbol Subject>
int countEventsOf(const Attempt& attempt)
{
    return attempt.lastTick.of(Type, Subject);
}

int roundScore(const Attempt& attempt);

/// The levels won in the built-in pack with this path.
FromRecords winsIn(const QString& packPath);
/// The gold medals in all the built-in packs of a game.
FromRecords goldMedalsIn(const QString& game);

} // namespace tilecade
