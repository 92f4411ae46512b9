#pragma once

#include "core/phrase.h"
#include "core/vector.h"

#include <algorithm>
#include <array>

namespace tilecade::adventure {

/// A body that a player can choose. Lengths are in cells and times in seconds.
struct Form {
    /// The value of the options, and the prefix of its parts in the art.
    const char* id = "";
    Phrase name;
    Phrase description;
    Vector size;
    double runSpeed = 0;
    /// From standing to full speed, on the ground.
    double runUpTime = 0;
    double jumpSpeed = 0;
    /// The fastest fall while the jump key is held.
    double glideSpeed = 0;
};

/// Every form clears three cells alone and four only from another's head, so a level suits them all.
inline constexpr std::array<Form, 3> forms{{
    {"knight",
     {QT_TRANSLATE_NOOP("Games", "Knight")},
     {QT_TRANSLATE_NOOP("Games", "Tall and sure-footed")},
     {0.8, 1.6},
     7.5,
     0.08,
     19.2,
     24},
    {"fox",
     {QT_TRANSLATE_NOOP("Games", "Fox")},
     {QT_TRANSLATE_NOOP("Games", "Small and fast, but slow to stop")},
     {0.7, 1.3},
     9.5,
     0.22,
     18.5,
     24},
    {"owl",
     {QT_TRANSLATE_NOOP("Games", "Owl")},
     {QT_TRANSLATE_NOOP("Games", "Slow, jumps highest and glides")},
     {0.9, 1.4},
     6.2,
     0.12,
     19.9,
     5},
}};

/// The id must be a form's.
inline int formIndexOf(const QString& id)
{
    return static_cast<int>(std::ranges::find(forms, id, &Form::id) - forms.begin());
}

/// Of any form that crouches.
constexpr double crouchHeight = 0.9;
constexpr Vector monsterSize{0.9, 0.8};

/// The Sprite::variant of a player. 0 is left for the editor's marker, which has no form of its own.
constexpr int variantOfForm(int form)
{
    return form + 1;
}

constexpr int formOfVariant(int variant)
{
    return variant - 1;
}

} // namespace tilecade::adventure
