#include "render/game_art.h"

namespace tilecade {
namespace {

QList<const GameArt*>& artRegistry()
{
    static QList<const GameArt*> all = builtInArt();
    return all;
}

} // namespace

void registerArt(const GameArt& art)
{
    artRegistry().append(&art);
}

const QList<const GameArt*>& registeredArt()
{
    return artRegistry();
}

} // namespace tilecade
