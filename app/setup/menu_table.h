#pragma once

#include "setup/game_menu.h"

#include <memory>

namespace tilecade {

/// One class of GameMenu, as a row of the table that app/games/games.cmake fills.
struct MenuType {
    bool (*isNeededFor)(const LevelSchema&);
    std::unique_ptr<GameMenu> (*create)(const MenuContext&);

    template <typename Menu>
    static constexpr MenuType of()
    {
        return {Menu::isNeededFor, [](const MenuContext& context) -> std::unique_ptr<GameMenu> {
                    return std::make_unique<Menu>(context);
                }};
    }
};

/// Null for a level that simply starts.
const MenuType* menuTypeFor(const LevelSchema& level);

} // namespace tilecade
