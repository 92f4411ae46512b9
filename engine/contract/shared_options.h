#pragma once

#include "contract/registry.h"
#include "core/option.h"

namespace tilecade {

/// Options that the editor, the menus and the results act on, in any game that lists them.
namespace shared_options {

/// The world that a level is drawn in.
inline const Option<QString> look({"look",
                                   {QT_TRANSLATE_NOOP("Games", "Look")},
                                   ChoiceOption{{{"meadow", {QT_TRANSLATE_NOOP("Games", "Meadow")}},
                                                 {"cavern", {QT_TRANSLATE_NOOP("Games", "Cavern")}},
                                                 {"citadel", {QT_TRANSLATE_NOOP("Games", "Citadel")}}}},
                                   "meadow",
                                   OptionEffect::Presentation});

/// The seconds for a gold medal.
inline const Option<int> par({"par",
                              {QT_TRANSLATE_NOOP("Games", "Par, seconds")},
                              IntegerOption{0, 3600, {QT_TRANSLATE_NOOP("Games", "None")}},
                              0,
                              OptionEffect::Presentation});

/// The score that wins.
inline const Option<int> goal({"goal",
                               {QT_TRANSLATE_NOOP("Games", "Goal")},
                               IntegerOption{0, 100'000, {QT_TRANSLATE_NOOP("Games", "Endless")}},
                               0});

inline const Option<int>
    bots({"bots", {QT_TRANSLATE_NOOP("Games", "Bots")}, IntegerOption{0, maxPlayers - 1}, 0});

inline const Option<bool> needsTwo({"needsHelper",
                                    {QT_TRANSLATE_NOOP("Games", "Needs two")},
                                    BooleanOption{},
                                    false,
                                    OptionEffect::Presentation});

} // namespace shared_options

/// Nothing if the level's game does not list the option.
template <typename T>
std::optional<T> valueIfListed(const Option<T>& option, const LevelSchema& level)
{
    const GameKind* kind = findKind(level);
    return kind && kind->option(option.spec().key) ? std::optional(option.in(level)) : std::nullopt;
}

/// The fewest players that a level is offered to. Its verdict holds for so many, and only their win proves
/// it.
inline int fewestPlayers(const GameKind& kind, const LevelSchema& level)
{
    return kind.option(shared_options::needsTwo.spec().key) && shared_options::needsTwo.in(level) ? 2 : 1;
}

inline int fewestPlayers(const LevelSchema& level)
{
    const GameKind* kind = findKind(level);
    return kind ? fewestPlayers(*kind, level) : 1;
}

inline OptionSpec lookOption()
{
    return shared_options::look;
}

inline OptionSpec parOption()
{
    return shared_options::par;
}

} // namespace tilecade
