#include "adventure/view/adventure_theme.h"

#include "adventure/adventure_options.h"
#include "adventure/tiles.h"
#include "adventure/view/symbol_art.h"

#include <QPainter>

namespace tilecade {

namespace {

/// The worlds that Adventure shares with the platformer get a backdrop of its own.
std::optional<QString> adventureSceneryOf(const QString& world)
{
    return shared_options::look.spec().accepts(world) ? std::optional("forest-" + world) : std::nullopt;
}

} // namespace

AdventureTheme::AdventureTheme(const LevelSchema& level)
    : PlatformerTheme(adventure::options::look.in(level),
                      adventureSceneryOf(adventure::options::look.in(level))),
      m_sheet(QStringLiteral("adventure"))
{}

QColor AdventureTheme::color(Symbol symbol) const
{
    const adventure_art::SymbolArt* art = adventure_art::artOf(symbol);
    return art ? QColor(art->color) : PlatformerTheme::color(symbol);
}

Look AdventureTheme::tileLook(const Neighbours& around, QPoint cell, double seconds) const
{
    if (around.at(0, 0) == platformer::wall && around.at(0, -1) != platformer::wall &&
        adventure::tileOf(around.at(0, -1)).solidity == adventure::Solidity::Always) {
        // Nothing grows under a conveyor or a cannon.
        Neighbours covered = around;
        covered.symbols[0][1] = platformer::wall;
        return PlatformerTheme::tileLook(covered, cell, seconds);
    }
    const adventure_art::SymbolArt* art = adventure_art::artOf(around.at(0, 0));
    return art && art->tileLook ? art->tileLook(around, cell, seconds)
                                : PlatformerTheme::tileLook(around, cell, seconds);
}

Look AdventureTheme::spriteLook(const Sprite& sprite, double seconds) const
{
    const adventure_art::SymbolArt* art = adventure_art::artOf(sprite.symbol);
    return art && art->look ? art->look(sprite, seconds) : PlatformerTheme::spriteLook(sprite, seconds);
}

void AdventureTheme::paint(QPainter& painter, const Look& look)
{
    const adventure_art::SymbolArt* art = adventure_art::artOf(look.symbol);
    if (!art)
        return PlatformerTheme::paint(painter, look);
    painter.scale(1 / SvgSheet::cell, 1 / SvgSheet::cell);
    art->paint(painter, m_sheet, look);
}

} // namespace tilecade
