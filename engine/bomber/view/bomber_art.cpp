#include "bomber/view/bomber_art.h"

#include "bomber/bomber_kind.h"
#include "bomber/view/bomber_theme.h"
#include "contract/shared_options.h"

namespace tilecade {

const GameArt& bomberArt()
{
    static const GameArt art{
        .kind = &bomberKind(), .makeTheme = themeOfLevel<BomberTheme>, .options = {shared_options::look}};
    return art;
}

} // namespace tilecade
