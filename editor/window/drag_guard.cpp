#include "window/drag_guard.h"

#include "tools/workspace.h"

#include <QAction>
#include <QEvent>

namespace tilecade {

DragGuard::DragGuard(Workspace& workspace, QWidget& canvas, PackList& levels)
    : QObject(&canvas), m_workspace(&workspace), m_levels(&levels)
{
    canvas.installEventFilter(this);
    levels.installEventFilter(this);
    // These also come without an action: from a panel, or from a reload.
    connect(&workspace, &Workspace::toolChanged, this, &DragGuard::cancelDrags);
    connect(&workspace.document(), &Document::levelSwitched, this, &DragGuard::cancelDrags);
    connect(&workspace.document(), &Document::edited, this, [this] {
        if (!m_workspace->isToolEditing())
            cancelDrags();
    });
}

bool DragGuard::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::Show: watchActionsOf(*static_cast<QWidget*>(watched)->window()); break;
    case QEvent::FocusOut:
    case QEvent::WindowBlocked: // By a dialog.
    case QEvent::Hide: cancelDrags(); break;
    default: break;
    }
    return false;
}

// An action's own slot runs first. That is safe, since no command reads what a drag has only previewed.
void DragGuard::watchActionsOf(const QWidget& window) const
{
    for (const QAction* action : window.findChildren<QAction*>())
        connect(action, &QAction::triggered, this, &DragGuard::cancelDrags, Qt::UniqueConnection);
}

void DragGuard::cancelDrags()
{
    m_workspace->cancelDrag();
    if (m_levels)
        m_levels->cancelDrag();
}

} // namespace tilecade
