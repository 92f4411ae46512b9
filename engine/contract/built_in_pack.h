#pragma once

#include "core/phrase.h"

#include <limits>

namespace tilecade {

/// A level's hint that names keys, so that it can follow the player's key bindings.
struct ControlsHint {
    /// Exactly as the level has it.
    const char* source = "";
    /// The same with each key named, if the source says "the arrows". Its translation context is "Levels".
    const char* keyByKey = source;
};

/// A pack that comes with a game and is shown in the level list.
struct BuiltInPack {
    /// A Qt resource, such as ":/sokoban/levels.json". Continue stores it, so it should never change.
    QString path;
    Phrase title;
    /// The campaign's packs are listed first, and winning one leads on to the next.
    bool isCampaign = false;
    /// Lower ones are listed first, and equal ones in the order in which they were registered.
    int position = std::numeric_limits<int>::max();
    QList<ControlsHint> controlsHints = {};
};

} // namespace tilecade
