#pragma once

#include "render/backdrop.h"
#include "render/svg_sheet.h"

namespace tilecade {

/// Fills the visible cells of a board like a chessboard.
void paintChequers(QPainter& painter, const Viewport& view, QSize board, const QColor& light,
                   const QColor& dark);

/// A theme for a game that is seen whole: a chequered board in a frame, before a world's scenery.
class BoardTheme : public Theme {
public:
    struct Style {
        QString scenery;
        QColor lightSquare;
        QColor darkSquare;
        /// Any but a solid line stands for open edges, which are drawn as portals.
        QColor frame;
        Qt::PenStyle frameLine;
    };

    void paintBackdrop(QPainter& painter, const Viewport& view, QSize board) override;

protected:
    BoardTheme(const QString& sheet, const Style& style);

    SvgSheet& sheet() { return m_sheet; }
    QColor floorColor() const { return m_style.lightSquare; }

private:
    Style m_style;
    SvgSheet m_sheet;
    SvgSheet m_scenery;
    Backdrop m_backdrop{m_scenery};
};

} // namespace tilecade
