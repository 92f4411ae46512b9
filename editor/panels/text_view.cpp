#include "panels/text_view.h"

#include "ui/actions.h"

#include <QFontDatabase>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

namespace tilecade {
namespace {

/// A symbol that would break the line, or not show, stands as a mark.
QString shownRow(SymbolGrid::Row row)
{
    std::replace_if(
        row.begin(), row.end(),
        [](Symbol symbol) {
            return symbol != emptySymbol && (!QChar::isPrint(symbol) || symbol == 0x2028 || symbol == 0x2029);
        },
        U'\ufffd');
    return SymbolGrid::rowToString(row);
}

} // namespace

TextView::TextView(Document& document, QWidget* parent) : QPlainTextEdit(parent), m_level(&document)
{
    setAccessibleName(tr("Rows as text"));
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setFamilies({fixed.family(), "DejaVu Sans Mono"});
    fixed.setStyleHint(QFont::TypeWriter);
    fixed.setPixelSize(14);
    setFont(fixed);
    QTextOption showingSpaces;
    showingSpaces.setFlags(QTextOption::ShowTabsAndSpaces);
    this->document()->setDefaultTextOption(showingSpaces);
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    setOverwriteMode(true);
    setUndoRedoEnabled(false);
    shareUndoWithWindow(*this);
    connect(this, &QPlainTextEdit::textChanged, this, &TextView::applyText);
    connect(&document, &Document::cellsChanged, this, &TextView::showRows);
    connect(&document, &Document::levelChanged, this, &TextView::showLevel);
}

void TextView::showEvent(QShowEvent* event)
{
    QPlainTextEdit::showEvent(event);
    showLevel();
}

void TextView::focusInEvent(QFocusEvent* event)
{
    QPlainTextEdit::focusInEvent(event);
    m_typing = m_level->newGesture();
}

// While typing over cells, Backspace and Delete empty a cell and move no other.
void TextView::keyPressEvent(QKeyEvent* event)
{
    QTextCursor cursor = textCursor();
    const bool isPlain = event->modifiers() == Qt::NoModifier || event->modifiers() == Qt::KeypadModifier;
    const bool isBackspace = event->key() == Qt::Key_Backspace && !cursor.atBlockStart();
    const bool isDelete = event->key() == Qt::Key_Delete && !cursor.atBlockEnd();
    if (isPlain && event->key() == Qt::Key_Insert) {
        setOverwriteMode(!overwriteMode());
    } else if (isPlain && overwriteMode() && !isReadOnly() && !cursor.hasSelection() &&
               (isBackspace || isDelete)) {
        cursor.movePosition(isBackspace ? QTextCursor::PreviousCharacter : QTextCursor::NextCharacter,
                            QTextCursor::KeepAnchor);
        cursor.insertText(QStringLiteral(" "));
        cursor.movePosition(QTextCursor::PreviousCharacter);
        setTextCursor(cursor);
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void TextView::showRows(QRect area)
{
    if (!isVisible())
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        cursor.setPosition(document()->findBlockByNumber(y).position());
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.insertText(shownRow(m_level->rows().rows()[y]));
    }
    cursor.endEditBlock();
}

void TextView::showLevel()
{
    if (!isVisible() || m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    QStringList lines;
    for (const SymbolGrid::Row& row : m_level->rows().rows())
        lines.append(shownRow(row));
    const int position = textCursor().position();
    const int scrolled = verticalScrollBar()->value();
    setReadOnly(!m_level->kind());
    setPlainText(lines.join(u'\n'));
    QTextCursor cursor = textCursor();
    cursor.setPosition(std::min(position, document()->characterCount() - 1));
    setTextCursor(cursor);
    verticalScrollBar()->setValue(scrolled);
}

void TextView::applyText()
{
    if (m_isSyncing)
        return;
    // A line that reads as before keeps its row, with whatever the marks stand for.
    const QList<SymbolGrid::Row>& oldRows = m_level->rows().rows();
    QHash<QString, SymbolGrid::Row> known;
    for (const SymbolGrid::Row& row : oldRows)
        known.insert(shownRow(row), row);
    QList<SymbolGrid::Row> rows;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        for (const QString& line : block.text().replace(u'\t', u' ').split(QChar::LineSeparator)) {
            const bool isInPlace = rows.size() < oldRows.size() && shownRow(oldRows[rows.size()]) == line;
            rows.append(isInPlace ? oldRows[rows.size()]
                                  : known.value(line, SymbolGrid::rowFromString(line)));
        }
    }
    if (std::exchange(m_typingRow, textCursor().blockNumber()) != textCursor().blockNumber())
        m_typing = m_level->newGesture();
    m_isSyncing = true;
    const Result<> result = m_level->reshape(
        m_level->signTags().taggedLike(m_level->level(), SymbolGrid(rows)), tr("Edit Text"), m_typing);
    m_isSyncing = false;
    if (!result)
        emit failed(result.error());
    if (!result || rows.size() != blockCount())
        QMetaObject::invokeMethod(this, &TextView::showLevel, Qt::QueuedConnection);
}

} // namespace tilecade
