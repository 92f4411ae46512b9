#include "snake/view/snake_art.h"

#include "snake/snake_kind.h"
#include "snake/snake_options.h"
#include "snake/view/snake_theme.h"

namespace tilecade {

const GameArt& snakeArt()
{
    static const GameArt art{.kind = &snakeKind(),
                             .makeTheme = themeOfLevel<SnakeTheme>,
                             .options = {snake::options::borders, snake::options::direction}};
    return art;
}

} // namespace tilecade
