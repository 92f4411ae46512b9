#pragma once

#include "render/svg_sheet.h"
#include "render/theme.h"

#include <span>

namespace tilecade::adventure_art {

constexpr double cellSide = SvgSheet::cell;
constexpr QPointF cellMiddle(cellSide / 2, cellSide / 2);

/// How one of Adventure's own symbols is drawn.
struct SymbolArt {
    Symbol symbol;
    QRgb color;
    /// Picks the picture for a sprite. Null for a tile.
    Look (*look)(const Sprite&, double seconds);
    void (*paint)(QPainter&, SvgSheet&, const Look&);
    /// Where several symbols share `paint`: its part of the sheet, or the start of its parts' names.
    const char* part = "";
    Look (*tileLook)(const Neighbours&, QPoint cell, double seconds) = nullptr;
};

/// Null for what the platformer draws.
const SymbolArt* artOf(Symbol symbol);

/// Those of format 1, and those of format 2.
std::span<const SymbolArt> fixtureArt();
std::span<const SymbolArt> pieceArt();

Look lookByProgress(const Sprite& sprite, double seconds);
Look pickUpLook(const Sprite& sprite, double seconds);
/// A bit for the left end of a run of tiles, and one for the right end.
int endsOf(const Neighbours& around);

void paintPickUp(QPainter& painter, SvgSheet& sheet, const Look& look);
void paintPlate(QPainter& painter, SvgSheet& sheet, const Look& look);
void paintGate(QPainter& painter, SvgSheet& sheet, const Look& look);

} // namespace tilecade::adventure_art
