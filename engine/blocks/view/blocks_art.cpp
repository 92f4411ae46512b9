#include "blocks/view/blocks_art.h"

#include "blocks/blocks_kind.h"
#include "blocks/view/blocks_theme.h"

namespace tilecade {

const GameArt& blocksArt()
{
    static const GameArt art{.kind = &blocksKind(), .makeTheme = themeOfLevel<BlocksTheme>};
    return art;
}

} // namespace tilecade
