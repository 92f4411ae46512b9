#include "adventure/view/adventure_art.h"

#include "adventure/adventure_kind.h"
#include "adventure/adventure_options.h"
#include "adventure/view/adventure_theme.h"

namespace tilecade {

const GameArt& adventureArt()
{
    static const GameArt art{.kind = &adventureKind(),
                             .makeTheme = themeOfLevel<AdventureTheme>,
                             .options = {adventure::options::look}};
    return art;
}

} // namespace tilecade
