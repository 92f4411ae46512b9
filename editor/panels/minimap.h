#pragma once

#include "canvas/board_view.h"
#include "canvas/overview.h"

namespace tilecade {

/// The whole level with the canvas's view marked on it. A click or drag moves the view.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(const Document& document, Overview& overview, BoardView& canvas, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {220, 130}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Viewport mapView() const;

    const Document* m_document;
    Overview* m_overview;
    BoardView* m_canvas;
};

} // namespace tilecade
