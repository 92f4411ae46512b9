#include "window/editor_status.h"

#include "ui/colors.h"
#include "ui/widgets.h"

#include <QLabel>
#include <QProgressBar>

namespace tilecade {

EditorStatus::EditorStatus(const Workspace& workspace, const BoardView& canvas, QWidget* parent)
    : QStatusBar(parent), m_workspace(&workspace), m_canvas(&canvas), m_hint(elidingLabel("muted")),
      m_position(plainLabel()), m_task(plainLabel(tr("Tracing the test-play…"))), m_progress(new QProgressBar)
{
    setSizeGripEnabled(false);
    m_hint->setObjectName("statusHint");
    m_hint->setIndent(8);
    m_position->setObjectName("statusPosition");
    m_position->setIndent(8);
    m_position->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_position->setFixedWidth(fontMetrics().horizontalAdvance(u'0') *
                              50); // A width that follows the text lays the window out anew.
    addWidget(m_hint, 1);
    m_progress->setObjectName("statusProgress");
    m_progress->setAccessibleName(m_task->text());
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(120);
    addPermanentWidget(m_task);
    addPermanentWidget(m_progress);
    addPermanentWidget(m_position);
    showProgress(std::nullopt);
    m_messageTime.setSingleShot(true);
    m_messageTime.setInterval(8000);
    connect(&m_messageTime, &QTimer::timeout, this, &EditorStatus::showToolHint);
    connect(&workspace, &Workspace::message, this, &EditorStatus::announce);
    connect(&workspace, &Workspace::toolChanged, this, &EditorStatus::showToolHint);
    connect(&workspace, &Workspace::changed, this, &EditorStatus::showPosition);
    connect(&canvas, &BoardView::viewChanged, this, &EditorStatus::showPosition);
    showToolHint();
    showPosition();
}

void EditorStatus::announce(const QString& message)
{
    m_hint->setText(message);
    m_hint->setStyleSheet("color: " + colors::accent.name());
    m_messageTime.start();
}

void EditorStatus::showProgress(std::optional<int> percent)
{
    m_task->setVisible(percent.has_value());
    m_progress->setVisible(percent.has_value());
    m_progress->setValue(percent.value_or(0));
}

void EditorStatus::showToolHint()
{
    m_hint->setStyleSheet({});
    if (m_workspace->stamp()) {
        m_hint->setText(tr("Click to put it down, with Shift to paste empty cells too. X and Y flip, Z "
                           "turns, Esc cancels."));
        return;
    }
    switch (m_workspace->tool()) {
    case ToolId::Brush:
        return m_hint->setText(
            tr("Left button paints, right erases. Shift-click draws a line, C picks a symbol. F1 has more."));
    case ToolId::Eraser: return m_hint->setText(tr("Drag to erase. Shift-click erases a line."));
    case ToolId::Fill: return m_hint->setText(tr("Left button fills an area, right empties it."));
    case ToolId::Rectangle:
        return m_hint->setText(tr("Drag a rectangle, with Shift for its outline. The right button erases."));
    case ToolId::Select:
        return m_hint->setText(
            tr("Drag to select, then drag the selection to move it. X and Y flip it, Z turns it."));
    case ToolId::SelectSame: return m_hint->setText(tr("Click a cell to select all that are like it."));
    case ToolId::Picker: return m_hint->setText(tr("Click a cell to paint with its symbol."));
    }
}

void EditorStatus::showPosition()
{
    const QPoint cell = m_workspace->cursor();
    const QSize size = m_workspace->document().rows().size();
    const QRect selection = m_workspace->selection();
    QStringList parts{tr("Cell %1, %2").arg(cell.x()).arg(cell.y())};
    parts.append(selection.isEmpty() ? tr("Level %1 × %2").arg(size.width()).arg(size.height())
                                     : tr("Selected %1 × %2").arg(selection.width()).arg(selection.height()));
    parts.append(tr("Zoom %1%").arg(m_canvas->zoomPercent()));
    m_position->setText(parts.join(u"      "));
}

} // namespace tilecade
