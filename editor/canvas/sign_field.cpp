#include "canvas/sign_field.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

namespace tilecade {

SignField::SignField(Workspace& workspace, BoardView& canvas)
    : QLineEdit(&canvas), m_document(&workspace.document()), m_canvas(&canvas)
{
    setAccessibleName(tr("The sign's text"));
    setPlaceholderText(tr("What does the sign say?"));
    hide();
    connect(&workspace, &Workspace::textRequested, this, &SignField::open);
    connect(this, &QLineEdit::textEdited, this, &SignField::apply);
    connect(&canvas, &BoardView::viewChanged, this, &SignField::place);
    connect(m_document, &Document::levelSwitched, this, &SignField::finish);
    connect(m_document, &Document::edited, this, [this] {
        if (!m_isApplying)
            finish();
    });
}

void SignField::open(QPoint cell)
{
    m_cell = cell;
    m_textBefore = signTextsOf(m_document->level().properties).value(cell);
    m_typing = m_document->newGesture();
    setMaxLength(std::max(longestSignText, static_cast<int>(m_textBefore.size())));
    setText(m_textBefore);
    place();
    show();
    setFocus();
    selectAll();
}

void SignField::finish()
{
    if (hasFocus())
        m_canvas->setFocus();
    hide();
}

void SignField::place()
{
    constexpr int widest = 380;
    constexpr int gap = 6;
    const QRect room = m_canvas->viewport()->geometry().adjusted(gap, gap, -gap, -gap);
    const QPoint below =
        (m_canvas->view().toPixels(m_cell + QPointF(0.5, 1)) / devicePixelRatioF()).toPoint();
    resize(std::min(widest, room.width()), sizeHint().height());
    move(std::max(room.left(), std::min(below.x() - width() / 2, room.right() - width())),
         std::max(room.top(), std::min(below.y() + gap, room.bottom() - height())));
}

void SignField::apply(const QString& text)
{
    const QScopedValueRollback applying(m_isApplying, true);
    LevelProperties properties = m_document->level().properties;
    SignTexts texts = signTextsOf(properties);
    texts.insert(m_cell, text);
    setSignTexts(properties, texts);
    m_document->setProperties(properties, tr("Sign Text"), m_typing);
}

void SignField::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Escape && text() != m_textBefore)
        apply(m_textBefore);
    if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter)
        finish();
    else
        QLineEdit::keyPressEvent(event);
    event->accept(); // The canvas would paint with it.
}

void SignField::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        hide();
}

} // namespace tilecade
