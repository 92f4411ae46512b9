#include "tools/selection_edits.h"

#include "contract/pack_reader.h"
#include "schema/limits.h"
#include "schema/text_plan.h"

namespace tilecade {

QString SelectionEdits::copy() const
{
    const MovedSelection lifted = lift();
    const SymbolGrid cells =
        lifted.isSparse ? lifted.cells : m_document->taggedSection(m_workspace->target());
    const QString text =
        m_document->signTags().withRows(m_document->level(), cells).rows.toStrings().join(u'\n') + u'\n';
    m_workspace->lastCopy() = {text, cells};
    return text;
}

void SelectionEdits::erase()
{
    const MovedSelection lifted = lift();
    m_document->paint(lifted.isSparse ? stampPatch(lifted.beneath, lifted.area.topLeft(), Blanks::Paint)
                                      : rectanglePatch(m_workspace->target(), emptySymbol),
                      tr("Delete"));
}

void SelectionEdits::fill()
{
    const MovedSelection lifted = lift();
    Patch patch = lifted.isSparse ? stampPatch(lifted.cells, lifted.area.topLeft(), Blanks::Skip)
                                  : rectanglePatch(lifted.area, emptySymbol);
    for (CellRun& run : patch)
        run.symbol = m_workspace->symbol();
    if (m_workspace->isStart(m_workspace->symbol()))
        emit m_workspace->message(tr("A level has only one of those."));
    else
        m_document->paint(patch, tr("Fill"));
}

void SelectionEdits::selectAllOf(Symbol symbol)
{
    const QList<QPoint> found = symbol == emptySymbol ? QList<QPoint>() : m_document->rows().findAll(symbol);
    QRect area;
    for (const QPoint cell : found)
        area |= QRect(cell, cell);
    MovedSelection same{m_document->revisionAt(m_document->currentIndex()),
                        area,
                        SymbolGrid(area.size()),
                        m_document->taggedSection(area),
                        m_document->newGesture(),
                        true};
    for (const QPoint cell : found) {
        same.cells.set(cell - area.topLeft(), same.beneath.at(cell - area.topLeft()));
        same.beneath.set(cell - area.topLeft(), emptySymbol);
    }
    m_workspace->lastMove() = same;
    m_workspace->setSelection(area);
    if (!found.isEmpty())
        emit m_workspace->message(tr("%n cell(s) selected. Shift+F fills them with the chosen symbol.",
                                     nullptr, static_cast<int>(found.size())));
}

SymbolGrid SelectionEdits::cellsInHand() const
{
    return m_workspace->stamp().value_or(lift().cells);
}

Result<> SelectionEdits::paste(const QString& text)
{
    if (const CopiedCells& own = m_workspace->lastCopy(); !text.isEmpty() && text == own.text) {
        m_workspace->setStamp(own.cells);
        return {};
    }
    QStringList lines = QString(text).replace("\r\n", "\n").replace(u'\r', u'\n').split(u'\n');
    // Chats wrap text in code fences, and turn runs of spaces into no-break ones.
    lines.removeIf([](const QString& line) { return line.startsWith(u"```"); });
    const QString plain = lines.join(u'\n').replace(QChar::Nbsp, u' ');
    // Rows copied out of a level file come with their quotes and commas.
    const Result<ReadPack> quoted =
        readPack(plain.trimmed().startsWith(u'"') ? '[' + plain.toUtf8() + ']' : plain.toUtf8(), {});
    const SymbolGrid stamp = quoted ? quoted->levels.first().rows
                                    : levelFromPlainText(SymbolGrid::rowFromString(plain)).level.rows;
    if (stamp.size().isEmpty())
        return Failure{tr("The clipboard holds no rows of text")};
    if (const std::optional<QString> broken = limits::checkLevelSize(stamp.width(), stamp.height()))
        return Failure{tr("Not pasted: %1").arg(*broken)};
    m_workspace->setStamp(stamp);
    return {};
}

void SelectionEdits::flip(Qt::Orientation direction)
{
    if (const std::optional<SymbolGrid>& stamp = m_workspace->stamp()) {
        m_workspace->setStamp(flipped(*stamp, direction, m_document->kind()));
        return;
    }
    if (const MovedSelection lifted = lift(); lifted.isSparse) {
        putDown(lifted, flipped(lifted.cells, direction, m_document->kind()), lifted.area.topLeft(),
                tr("Flip"));
        return;
    }
    const QRect area = m_workspace->selection();
    const SymbolGrid mirror = flipped(m_document->taggedSection(area), direction, m_document->kind());
    m_document->paint(stampPatch(mirror, area.topLeft(), Blanks::Paint), tr("Flip"));
}

Result<> SelectionEdits::rotate(Turn turn)
{
    const SymbolGrid turned = rotated(cellsInHand(), turn, m_document->kind());
    if (m_workspace->stamp()) {
        m_workspace->setStamp(turned);
        return {};
    }
    const QSize room = m_document->rows().size() - turned.size();
    if (room.width() < 0 || room.height() < 0)
        return Failure{tr("Turned, the selection would not fit the level.")};
    const MovedSelection lifted = lift();
    const int slack = (lifted.area.width() - lifted.area.height()) / 2;
    putDown(lifted, turned,
            {std::clamp(lifted.area.x() + slack, 0, room.width()),
             std::clamp(lifted.area.y() - slack, 0, room.height())},
            tr("Rotate"));
    return {};
}

QPoint SelectionEdits::keptInside(QPoint offset) const
{
    const QRect area = m_workspace->selection();
    const QRect bounds = m_document->rows().bounds();
    return {std::clamp(offset.x(), -area.left(), bounds.right() - area.right()),
            std::clamp(offset.y(), -area.top(), bounds.bottom() - area.bottom())};
}

Patch SelectionEdits::movePatch(QPoint offset) const
{
    const QRect area = m_workspace->selection();
    if (area.isEmpty())
        return {};
    const MovedSelection lifted = lift();
    return stampPatch(lifted.beneath, area.topLeft(), Blanks::Paint) +
           stampPatch(lifted.cells, area.topLeft() + keptInside(offset), Blanks::Skip);
}

MovedSelection SelectionEdits::lift() const
{
    const QRect area = m_workspace->selection();
    if (const MovedSelection* floating = m_workspace->floatingSelection())
        return *floating;
    return {{}, area, m_document->taggedSection(area), SymbolGrid(area.size()), m_document->newGesture()};
}

void SelectionEdits::move(QPoint offset)
{
    if (m_workspace->selection().isEmpty())
        return;
    const MovedSelection lifted = lift();
    putDown(lifted, lifted.cells, lifted.area.topLeft() + keptInside(offset), tr("Move"));
}

void SelectionEdits::putDown(const MovedSelection& lifted, const SymbolGrid& cells, QPoint topLeft,
                             const QString& name)
{
    const QRect target(topLeft, cells.size());
    SymbolGrid beneath = m_document->taggedSection(target);
    const QRect overlap = target & lifted.area;
    for (int y = overlap.top(); y <= overlap.bottom(); ++y) {
        for (QPoint cell(overlap.left(), y); cell.x() <= overlap.right(); ++cell.rx())
            beneath.set(cell - target.topLeft(), lifted.beneath.at(cell - lifted.area.topLeft()));
    }
    m_document->paint(stampPatch(lifted.beneath, lifted.area.topLeft(), Blanks::Paint) +
                          stampPatch(cells, topLeft, Blanks::Skip),
                      name, lifted.gesture);
    m_workspace->lastMove() = {m_document->revisionAt(m_document->currentIndex()),
                               target,
                               cells,
                               beneath,
                               lifted.gesture,
                               lifted.isSparse};
    m_workspace->setSelection(target);
}

Result<> SelectionEdits::insertLines(Qt::Orientation direction, Side side)
{
    const QRect area = m_workspace->target();
    const SymbolGrid rows = m_document->taggedRows();
    if (direction == Qt::Vertical) {
        const int before = side == Side::Before ? area.top() : area.bottom() + 1;
        return m_document->reshape(withRowsInserted(rows, before, area.height()), tr("Insert Rows"));
    }
    const int before = side == Side::Before ? area.left() : area.right() + 1;
    return m_document->reshape(withColumnsInserted(rows, before, area.width()), tr("Insert Columns"));
}

Result<> SelectionEdits::removeLines(Qt::Orientation direction)
{
    const QRect area = m_workspace->target();
    const SymbolGrid rest = direction == Qt::Vertical
                                ? withRowsRemoved(m_document->taggedRows(), area.top(), area.height())
                                : withColumnsRemoved(m_document->taggedRows(), area.left(), area.width());
    if (rest.size().isEmpty())
        return Failure{tr("A level keeps at least one row and one column")};
    m_workspace->setSelection({});
    return m_document->reshape(rest, direction == Qt::Vertical ? tr("Delete Rows") : tr("Delete Columns"));
}

} // namespace tilecade
