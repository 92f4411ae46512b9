#include "adventure/view/symbol_art.h"

#include "adventure/view/adventure_figures.h"

#include <QPainter>

#include <algorithm>

namespace tilecade::adventure_art {

const SymbolArt* artOf(Symbol symbol)
{
    for (const std::span<const SymbolArt> table : {fixtureArt(), pieceArt()}) {
        if (const auto art = std::ranges::find(table, symbol, &SymbolArt::symbol); art != table.end())
            return &*art;
    }
    return nullptr;
}

int endsOf(const Neighbours& around)
{
    const auto endsAt = [&](int dx) { return around.at(dx, 0) != around.at(0, 0); };
    return (endsAt(-1) ? 1 : 0) | (endsAt(1) ? 2 : 0);
}

Look lookByProgress(const Sprite& sprite, double /*seconds*/)
{
    return {sprite.symbol, 0, frameOfProgress(sprite.progress)};
}

Look pickUpLook(const Sprite& sprite, double seconds)
{
    return {sprite.symbol, 0, frameOfLoop(0.8 * seconds)};
}

void paintPickUp(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    const double wave = waveOf(look.frame);
    const QPointF centre(cellSide / 2, cellSide / 2 - 3 * wave);
    sheet.draw(painter, "glow", centre);
    sheet.draw(painter, artOf(look.symbol)->part, centre);
    if (wave > 0.1)
        sheet.draw(painter, "sparkle", centre + QPointF(20, -19), 0, {wave, wave});
}

void paintPlate(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    const QString kind = artOf(look.symbol)->part;
    const double pressed = progressOf(look.frame);
    const QPointF travel(0, 7.5 * pressed);
    painter.setClipRect(QRectF(-cellSide, 0, 3 * cellSide, cellSide));
    sheet.draw(painter, kind + "plate-button", travel);
    painter.setOpacity(pressed);
    sheet.draw(painter, "plate-glow", {cellSide / 2, 57}, 0, {1.1, 0.8});
    sheet.draw(painter, kind + "plate-button-lit", travel);
    painter.setOpacity(1);
    sheet.draw(painter, "plate-base");
    painter.setOpacity(pressed);
    sheet.draw(painter, "plate-lamps");
}

/// The halves part sideways, so that a column of gates stays seamless while it opens.
void paintGate(QPainter& painter, SvgSheet& sheet, const Look& look)
{
    const QString kind = artOf(look.symbol)->part;
    const double slide = (cellSide / 2 + 2) * progressOf(look.frame);
    painter.setClipRect(QRectF(0, 0, cellSide, cellSide));
    sheet.draw(painter, kind + "gate-frame");
    sheet.draw(painter, kind + "gate-half", {-slide, 0});
    sheet.draw(painter, kind + "gate-half", {cellSide + slide, 0}, 0, {-1, 1});
}

} // namespace tilecade::adventure_art
