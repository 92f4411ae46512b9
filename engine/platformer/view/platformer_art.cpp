#include "platformer/view/platformer_art.h"

#include "contract/shared_options.h"
#include "platformer/platformer_kind.h"
#include "platformer/view/classic_theme.h"
#include "platformer/view/platformer_theme.h"

namespace tilecade {

const GameArt& platformerArt()
{
    static const GameArt art{
        .kind = &platformerKind(),
        .makeTheme = [](const LevelSchema& level) -> std::unique_ptr<Theme> {
            return std::make_unique<PlatformerTheme>(shared_options::look.in(level));
        },
        .options = {shared_options::look},
        .makeClassicTheme = []() -> std::unique_ptr<Theme> { return std::make_unique<ClassicTheme>(); }};
    return art;
}

} // namespace tilecade
