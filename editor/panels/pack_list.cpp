#include "panels/pack_list.h"

#include "panels/pack_model.h"
#include "ui/colors.h"
#include "ui/difficulty_tag.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <limits>

namespace tilecade {
namespace {

constexpr int rowPadding = 6;

class PackRowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return PackModel::thumbnailSize + QSize(100, 2 * rowPadding);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        painter->save();
        painter->drawPixmap(
            QRect(option.rect.topLeft() + QPoint(rowPadding, rowPadding), PackModel::thumbnailSize),
            index.data(Qt::DecorationRole).value<QPixmap>());
        const QRect name = nameRect(option.rect);
        const QRect verdict = name.translated(0, name.height());
        const auto write = [&](QRect area, const QColor& color, int role) {
            painter->setPen(color);
            painter->drawText(
                area, Qt::AlignVCenter,
                option.fontMetrics.elidedText(index.data(role).toString(), Qt::ElideRight, area.width()));
        };
        write(name, colors::text, Qt::DisplayRole);
        if (const QVariant difficulty = index.data(PackModel::DifficultyRole); difficulty.isValid()) {
            painter->setRenderHint(QPainter::Antialiasing);
            paintDifficultyTag(*painter, verdict.topLeft() + QPoint(19, 0), difficulty.value<Difficulty>(),
                               option.font);
        } else {
            write(verdict.adjusted(19, 0, 0, 0), colors::muted, PackModel::VerdictTextRole);
        }
        index.data(PackModel::VerdictIconRole)
            .value<QIcon>()
            .paint(painter, QRect(verdict.left(), verdict.center().y() - 7, 15, 15));
        painter->restore();
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override
    {
        QWidget* editor = QStyledItemDelegate::createEditor(parent, option, index);
        editor->setProperty("maxLength", std::numeric_limits<int>::max()); // By default it cuts long names.
        return editor;
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override
    {
        editor->setGeometry(nameRect(option.rect).adjusted(-4, -3, 0, 5));
    }

    /// The verdicts arrive while a name is being typed, and must not put the old name back.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        if (!editor->isVisible())
            QStyledItemDelegate::setEditorData(editor, index);
    }

private:
    static QRect nameRect(QRect row)
    {
        const int left = PackModel::thumbnailSize.width() + 2 * rowPadding + 2;
        return {row.left() + left, row.top() + rowPadding, row.width() - left - rowPadding,
                PackModel::thumbnailSize.height() / 2};
    }
};

} // namespace

PackList::PackList(QWidget* parent) : QListView(parent)
{
    setItemDelegate(new PackRowDelegate(this));
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(DoubleClicked);
}

void PackList::renameCurrent()
{
    if (state() != EditingState)
        edit(currentIndex());
}

void PackList::cancelDrag()
{
    if (!m_draggedRow)
        return;
    m_draggedRow.reset();
    m_gap.reset();
    viewport()->unsetCursor();
    viewport()->update();
}

int PackList::gapAt(int y) const
{
    const QRect first = visualRect(model()->index(0, 0));
    return std::clamp((y - first.top() + first.height() / 2) / first.height(), 0, model()->rowCount());
}

bool PackList::event(QEvent* event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete || state() == EditingState)
        return QListView::event(event);
    event->accept(); // Here it means the level, not the canvas's cells.
    if (event->type() == QEvent::KeyPress)
        emit deleteRequested();
    return true;
}

void PackList::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->position().toPoint();
    const QModelIndex pressed = indexAt(m_pressedAt);
    if (!pressed.isValid())
        return; // One level is always current.
    QListView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton)
        m_draggedRow = pressed.row();
}

void PackList::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint position = event->position().toPoint();
    if (!m_draggedRow ||
        (!m_gap && (position - m_pressedAt).manhattanLength() < QApplication::startDragDistance()))
        return;
    const int beyond = position.y() - std::clamp(position.y(), 0, viewport()->height());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + beyond);
    m_gap = gapAt(position.y());
    viewport()->setCursor(Qt::ClosedHandCursor);
    viewport()->update();
}

void PackList::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<int> from = m_draggedRow;
    const std::optional<int> gap = m_gap;
    cancelDrag();
    if (from && gap)
        emit moveRequested(*from, *gap > *from ? *gap - 1 : *gap);
    else
        QListView::mouseReleaseEvent(event);
}

void PackList::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (m_gap) {
        const QRect first = visualRect(model()->index(0, 0));
        QPainter(viewport())
            .fillRect(4, std::max(0, first.top() + *m_gap * first.height() - 1), first.width() - 8, 3,
                      colors::accent);
    }
}

} // namespace tilecade
