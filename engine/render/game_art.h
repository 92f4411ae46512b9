#pragma once

#include "contract/game_kind.h"
#include "render/theme.h"

namespace tilecade {

enum class ArtStyle { Illustrated, Classic };

/// How one game looks.
struct GameArt {
    const GameKind* kind = nullptr;
    std::unique_ptr<Theme> (*makeTheme)(const LevelSchema&) = nullptr;
    /// The options that show in the art. Levels that agree in them share a theme.
    QList<OptionSpec> options = {};
    /// For ArtStyle::Classic, if the game has such a look.
    std::unique_ptr<Theme> (*makeClassicTheme)() = nullptr;
};

/// For GameArt::makeTheme.
template <typename GameTheme>
std::unique_ptr<Theme> themeOfLevel(const LevelSchema& level)
{
    return std::make_unique<GameTheme>(level);
}

/// The art must outlive the program's windows. Call it before anything is drawn.
void registerArt(const GameArt& art);
const QList<const GameArt*>& registeredArt();

/// What is registered from the start. Defined in engine/games.
QList<const GameArt*> builtInArt();

} // namespace tilecade
