#include "adventure/view/adventure_art.h"

#include "adventure/adventure_kind.h"
#include "adventure/view/adventure_theme.h"
#include "contract/shared_options.h"

namespace tilecade {

const GameArt& adventureArt()
{
    static const GameArt art{.kind = &adventureKind(),
                             .makeTheme = themeOfLevel<AdventureTheme>,
                             .options = {shared_options::look}};
    return art;
}

} // namespace tilecade
