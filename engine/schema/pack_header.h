#pragma once

#include "schema/level_schema.h"

namespace tilecade {

/// A pack's own keys, known or not. Without any, the pack is written as a bare list of levels.
struct PackHeader {
    LevelProperties keys = {};

    QString title() const { return keys.value(u"title").toString(); }
    QString author() const { return keys.value(u"author").toString(); }
    bool isEmpty() const { return keys.entries().isEmpty(); }

    bool operator==(const PackHeader&) const = default;
};

} // namespace tilecade
