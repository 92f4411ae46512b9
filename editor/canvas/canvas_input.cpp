#include "canvas/canvas_input.h"

#include <QKeyEvent>

namespace tilecade {

CanvasInput::CanvasInput(Canvas& canvas, Workspace& workspace)
    : QObject(&canvas), m_canvas(&canvas), m_workspace(&workspace)
{
    canvas.setFocusPolicy(Qt::StrongFocus);
    canvas.setContextMenuPolicy(Qt::PreventContextMenu);
    canvas.viewport()->setMouseTracking(true);
    canvas.installEventFilter(this);
    canvas.viewport()->installEventFilter(this);
}

bool CanvasInput::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != parent())
        return handleViewportEvent(*event);
    if (event->type() == QEvent::KeyPress)
        return keyPress(static_cast<QKeyEvent&>(*event));
    if (event->type() == QEvent::KeyRelease)
        return keyRelease(static_cast<QKeyEvent&>(*event));
    if (event->type() == QEvent::FocusOut) { // The releases will go elsewhere.
        m_button = Qt::NoButton;
        m_panFrom.reset();
        m_isSpaceHeld = false;
        updateMouseCursor();
    }
    return false;
}

bool CanvasInput::handleViewportEvent(QEvent& event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: mousePress(static_cast<QMouseEvent&>(event)); break;
    case QEvent::MouseMove: mouseMove(static_cast<QMouseEvent&>(event)); break;
    case QEvent::MouseButtonRelease: mouseRelease(static_cast<QMouseEvent&>(event)); break;
    case QEvent::Leave: m_canvas->setCursorShown(false); return false;
    default: return false;
    }
    updateMouseCursor();
    return true;
}

void CanvasInput::mousePress(const QMouseEvent& event)
{
    m_canvas->setFocus();
    if (m_button != Qt::NoButton || m_workspace->isPressed())
        return;
    m_dragKey.reset();
    m_button = event.button();
    m_selectionAnchor.reset();
    if (m_button == Qt::MiddleButton || m_isSpaceHeld)
        m_panFrom = event.position();
    else if (m_button == Qt::LeftButton || m_button == Qt::RightButton)
        m_workspace->press(
            {m_canvas->cellAt(event.position()), event.modifiers(), m_button == Qt::RightButton});
}

void CanvasInput::mouseMove(const QMouseEvent& event)
{
    // As in Tiled, holding Space is enough to pan; a button is not needed.
    if (m_panFrom || m_isSpaceHeld) {
        m_canvas->panBy(event.position() - m_panFrom.value_or(event.position()));
        m_panFrom = event.position();
        return;
    }
    const QPoint cell = m_canvas->cellAt(event.position());
    m_canvas->setCursorShown(m_workspace->isPressed() || m_workspace->document().rows().contains(cell));
    m_workspace->hover({cell, event.modifiers()});
}

void CanvasInput::mouseRelease(const QMouseEvent& event)
{
    if (event.button() != m_button)
        return;
    m_button = Qt::NoButton;
    m_panFrom.reset();
    m_workspace->release({m_canvas->cellAt(event.position()), event.modifiers()});
}

bool CanvasInput::keyPress(const QKeyEvent& event)
{
    switch (event.key()) {
    case Qt::Key_Left: arrow({-1, 0}, event.modifiers()); return true;
    case Qt::Key_Right: arrow({1, 0}, event.modifiers()); return true;
    case Qt::Key_Up: arrow({0, -1}, event.modifiers()); return true;
    case Qt::Key_Down: arrow({0, 1}, event.modifiers()); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Backspace:
        if (!event.isAutoRepeat() && !m_workspace->isPressed() && m_button == Qt::NoButton) {
            m_dragKey = event.key();
            m_canvas->setCursorShown(true);
            m_workspace->press({m_workspace->cursor(), event.modifiers(), event.key() == Qt::Key_Backspace});
        }
        return true;
    case Qt::Key_Space:
        m_isSpaceHeld = !m_workspace->isPressed();
        updateMouseCursor();
        return true;
    case Qt::Key_Shift:
    case Qt::Key_Alt:
        m_workspace->setModifiers(event.modifiers() |
                                  (event.key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::AltModifier));
        return false;
    case Qt::Key_Escape:
        if (!m_workspace->cancel())
            m_canvas->dismiss();
        return true;
    default: return false;
    }
}

bool CanvasInput::keyRelease(const QKeyEvent& event)
{
    if (event.isAutoRepeat())
        return false;
    switch (event.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Backspace:
        if (m_dragKey == event.key()) {
            m_dragKey.reset();
            m_workspace->release({m_workspace->cursor(), event.modifiers()});
        }
        return true;
    case Qt::Key_Space:
        m_isSpaceHeld = false;
        if (m_button == Qt::NoButton)
            m_panFrom.reset();
        updateMouseCursor();
        return true;
    case Qt::Key_Shift:
    case Qt::Key_Alt:
        m_workspace->setModifiers(event.modifiers() &
                                  ~(event.key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::AltModifier));
        return false;
    default: return false;
    }
}

void CanvasInput::arrow(QPoint step, Qt::KeyboardModifiers modifiers)
{
    const QPoint from = m_workspace->cursor();
    const QPoint to = m_workspace->document().rows().contains(from + step) ? from + step : from;
    m_canvas->setCursorShown(true);
    m_workspace->hover({to, m_workspace->isPressed() ? modifiers : Qt::NoModifier});
    if (modifiers.testFlag(Qt::ShiftModifier) && !m_workspace->isPressed()) {
        // A selection that anything else has changed is not carried on.
        if (!m_selectionAnchor || m_workspace->selection() != QRect::span(*m_selectionAnchor, from))
            m_selectionAnchor = from;
        m_workspace->setSelection(QRect::span(*m_selectionAnchor, to));
    } else {
        m_selectionAnchor.reset();
    }
    m_canvas->reveal({to, to});
}

void CanvasInput::updateMouseCursor()
{
    const bool canMove =
        (m_workspace->tool() == ToolId::Select || m_workspace->tool() == ToolId::SelectSame) &&
        m_workspace->isSelected(m_workspace->cursor());
    m_canvas->viewport()->setCursor(m_panFrom       ? Qt::ClosedHandCursor
                                    : m_isSpaceHeld ? Qt::OpenHandCursor
                                    : canMove       ? Qt::SizeAllCursor
                                                    : Qt::ArrowCursor);
}

} // namespace tilecade
