#pragma once

#include "canvas/canvas.h"

class QKeyEvent;
class QMouseEvent;

namespace tilecade {

/// Turns the mouse and keys over a canvas into panning and the workspace's pointer.
class CanvasInput : public QObject {
    Q_OBJECT

public:
    /// Becomes a child of the canvas.
    CanvasInput(Canvas& canvas, Workspace& workspace);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleViewportEvent(QEvent& event);
    void mousePress(const QMouseEvent& event);
    void mouseMove(const QMouseEvent& event);
    void mouseRelease(const QMouseEvent& event);
    bool keyPress(const QKeyEvent& event);
    bool keyRelease(const QKeyEvent& event);
    void arrow(QPoint step, Qt::KeyboardModifiers modifiers);
    void updateMouseCursor();

    Canvas* m_canvas;
    Workspace* m_workspace;
    /// The button that is painting or panning. Others are ignored until it is up.
    Qt::MouseButton m_button = Qt::NoButton;
    /// The key that began the drag under way. Only what began a drag completes it.
    std::optional<int> m_dragKey;
    std::optional<QPointF> m_panFrom;
    bool m_isSpaceHeld = false;
    std::optional<QPoint> m_selectionAnchor;
};

} // namespace tilecade
