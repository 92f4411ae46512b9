#include "render/grid_painter.h"

#include "contract/registry.h"

#include <QPainter>

namespace tilecade {
namespace {

void paintUnknownSymbol(QPainter& painter, Symbol symbol, const QRectF& cell)
{
    const double inset = cell.width() / 10;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0xff, 0xc9, 0x4d), inset / 2));
    painter.setBrush(QColor(0x1b, 0x18, 0x33, 210));
    painter.drawRoundedRect(cell.adjusted(inset, inset, -inset, -inset), inset, inset);
    QFont font = painter.font();
    font.setPixelSize(std::max(1, qRound(cell.height() * 0.6)));
    font.setBold(true);
    painter.setFont(font);
    painter.drawText(cell, Qt::AlignCenter, symbolText(QChar::isPrint(symbol) ? symbol : U'\ufffd'));
    painter.restore();
}

} // namespace

GridPainter::GridPainter(const LevelSchema& level, ThemeLibrary& themes)
    : m_kind(findKind(level)), m_theme(&themes.themeFor(level))
{}

GridPainter GridPainter::inNewestFormat() const
{
    GridPainter later = *this;
    later.m_kind = m_kind ? &m_kind->inNewestFormat() : nullptr;
    return later;
}

void GridPainter::paintTerrain(QPainter& painter, const SymbolGrid& board, const Viewport& view,
                               double seconds, Outside outside) const
{
    if (!m_kind)
        return;
    const auto symbolAt = [&](QPoint cell) {
        if (board.contains(cell))
            return board.at(cell);
        // With nothing drawn outside, a shape that meets the edge should run on and not join a frame.
        if (outside == Outside::Hidden && m_kind->surroundings) {
            return board.at(
                {std::clamp(cell.x(), 0, board.width() - 1), std::clamp(cell.y(), 0, board.height() - 1)});
        }
        return m_kind->surroundings ? m_kind->surroundings(board, cell) : emptySymbol;
    };
    const int cellSize = static_cast<int>(view.cellSize);
    QRect cells = view.visibleCells().adjusted(0, 0, 0, 1); // Grass and glow rise from the row below.
    if (outside == Outside::Hidden)
        cells &= board.bounds();
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const QPoint cell(x, y);
            const Symbol symbol = symbolAt(cell);
            const SymbolInfo* info = symbol == emptySymbol ? nullptr : m_kind->symbolInfo(symbol);
            if (!info || !info->isTile())
                continue;
            Neighbours around;
            for (int row = 0; row < 3; ++row) {
                for (int column = 0; column < 3; ++column)
                    around.symbols.at(row).at(column) = symbolAt(cell + QPoint(column - 1, row - 1));
            }
            if (Symbol& above = around.symbols[0][1];
                above != symbol && above != emptySymbol && m_kind->laterSymbolInfo(above))
                above = emptySymbol;
            const Picture picture = m_theme->tilePicture(around, cell, seconds, cellSize);
            painter.drawImage(view.origin + cell * cellSize + picture.offset, picture.image);
        }
    }
}

Picture GridPainter::restingPicture(const SymbolInfo& info, int cellSize, FacingSet joins) const
{
    Picture picture = m_theme->spritePicture(
        {.symbol = info.symbol, .box = info.box, .motion = {}, .joins = joins}, 0, cellSize);
    picture.offset += (info.box.topLeft() * cellSize).toPoint();
    return picture;
}

void GridPainter::paintMarkers(QPainter& painter, const SymbolGrid& board, const Viewport& view) const
{
    const int cellSize = static_cast<int>(view.cellSize);
    const QRect cells = view.visibleCells().adjusted(-1, -1, 1, 1) & board.bounds();
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const Symbol symbol = board.at({x, y});
            if (symbol == emptySymbol)
                continue;
            const SymbolInfo* info = m_kind ? m_kind->symbolInfo(symbol) : nullptr;
            if (!info) {
                paintUnknownSymbol(painter, symbol, view.toPixels(QRectF(x, y, 1, 1)));
            } else if (!info->isTile()) {
                FacingSet joins;
                for (const Facing side : {Facing::Left, Facing::Right}) {
                    if (board.at(QPoint(x, y) + stepOf(side)) == symbol)
                        joins.insert(side);
                }
                const Picture picture = restingPicture(*info, cellSize, joins);
                painter.drawImage(view.origin + QPoint(x, y) * cellSize + picture.offset, picture.image);
            }
        }
    }
}

void GridPainter::updateOverview(QImage& image, const SymbolGrid& board, QRect area) const
{
    const QRgb unknownColor = qRgb(0x8a, 0x86, 0xa8);
    Symbol lastSymbol = emptySymbol;
    QRgb lastColor = m_theme->color(emptySymbol).rgb();
    area &= board.bounds();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = area.left(); x <= area.right(); ++x) {
            if (const Symbol symbol = board.at({x, y}); symbol != lastSymbol) {
                const bool isKnown = symbol == emptySymbol || (m_kind && m_kind->symbolInfo(symbol));
                lastSymbol = symbol;
                lastColor = isKnown ? m_theme->color(symbol).rgb() : unknownColor;
            }
            line[x] = lastColor;
        }
    }
}

QImage GridPainter::overview(const SymbolGrid& board) const
{
    QImage image(board.size(), QImage::Format_RGB32);
    updateOverview(image, board, board.bounds());
    return image;
}

QImage GridPainter::picture(const Tally& tally, QSize size) const
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const QSize cells = tally.cells.size();
    const int largest = cells == QSize(1, 1) ? size.height() * 4 / 5 : size.height() / 4;
    const int cellSize =
        std::max(1, std::min({largest, size.width() / cells.width(), size.height() / cells.height()}));
    const QSize spare = size - cells * cellSize;
    const Viewport view{size, static_cast<double>(cellSize), {spare.width() / 2, spare.height() / 2}};
    QPainter painter(&image);
    tally.cells.forEachSymbol([&](QPoint cell, Symbol symbol) {
        paintSprite(painter,
                    {.symbol = symbol, .box = QRect(cell, cell), .motion = {}, .variant = tally.variant},
                    view);
    });
    return image;
}

void GridPainter::paintSprite(QPainter& painter, const Sprite& sprite, const Viewport& view) const
{
    const Picture picture = m_theme->spritePicture(sprite, 0, static_cast<int>(view.cellSize));
    painter.drawImage(view.toPixels(sprite.box.topLeft()).toPoint() + picture.offset, picture.image);
}

QImage GridPainter::icon(Symbol symbol, int size) const
{
    QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const SymbolInfo* info = m_kind ? m_kind->symbolInfo(symbol) : nullptr;
    if (!info) {
        paintUnknownSymbol(painter, symbol, image.rect());
        return image;
    }
    const int cellSize = static_cast<int>(0.9 * size / std::max(info->box.width(), info->box.height()));
    Neighbours alone;
    alone.symbols[1][1] = symbol;
    const Picture picture =
        info->isTile() ? m_theme->tilePicture(alone, {1, 0}, 0, cellSize) : restingPicture(*info, cellSize);
    const QPointF corner = QPointF(size, size) / 2 - info->box.center() * cellSize;
    painter.drawImage(corner.toPoint() + picture.offset, picture.image);
    if (!info->isTile()) { // A glow fades out, and is not cut off square.
        QRadialGradient fade(QPointF(size, size) / 2, 0.56 * size);
        fade.setStops({{0.82, Qt::black}, {1, Qt::transparent}});
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(image.rect(), fade);
    }
    painter.end();
    return image;
}

} // namespace tilecade
