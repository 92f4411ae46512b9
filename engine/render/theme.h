#pragma once

#include "contract/game.h"

#include <QCache>
#include <QColor>
#include <QImage>

class QPainter;

namespace tilecade {

struct Viewport;

/// The eight cells around a tile.
struct Neighbours {
    std::array<std::array<Symbol, 3>, 3> symbols{};

    Symbol at(int dx, int dy) const { return symbols.at(dy + 1).at(dx + 1); }
};

/// Names one picture of a theme. What `shape` and `frame` mean is up to the theme.
struct Look {
    Symbol symbol = emptySymbol;
    int shape = 0;
    int frame = 0;
};

/// An image and where it goes, from the top left corner of a cell or hit box.
struct Picture {
    QImage image;
    QPoint offset;
};

/// One game's art in one style. A theme draws vectors; this base keeps them as images of the right size.
class Theme {
public:
    Theme();
    virtual ~Theme() = default;
    Q_DISABLE_COPY_MOVE(Theme)

    Picture tilePicture(const Neighbours& around, QPoint cell, double seconds, int cellSize);
    Picture spritePicture(const Sprite& sprite, double seconds, int cellSize);

    void dropPictures() { m_pictures.clear(); }

    /// One colour for a symbol, for overviews and effects. The empty symbol's is the sky's.
    virtual QColor color(Symbol symbol) const = 0;
    virtual void paintBackdrop(QPainter& painter, const Viewport& view, QSize board);

protected:
    virtual Look tileLook(const Neighbours& around, QPoint cell, double seconds) const = 0;
    virtual Look spriteLook(const Sprite& sprite, double seconds) const = 0;
    /// Draws in cells, with the corner of the cell or hit box at 0:0. Nothing may be further than one cell
    /// outside it.
    virtual void paint(QPainter& painter, const Look& look) = 0;

private:
    Picture picture(const Look& look, int cellSize);

    QCache<quint64, Picture> m_pictures;
};

} // namespace tilecade
