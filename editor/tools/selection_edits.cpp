#include "tools/selection_edits.h"

#include "contract/pack_reader.h"
#include "document/reshape.h"
#include "schema/limits.h"
#include "schema/text_plan.h"

namespace tilecade {

QString SelectionEdits::copy() const
{
    const QString text = m_document->rows().section(m_workspace->target()).toStrings().join(u'\n') + u'\n';
    m_workspace->lastCopy() = {text, m_document->taggedSection(m_workspace->target())};
    return text;
}

void SelectionEdits::erase()
{
    m_document->paint(rectanglePatch(m_workspace->target(), emptySymbol), tr("Delete"));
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
    const QRect area = m_workspace->selection();
    const SymbolGrid mirror = flipped(m_document->taggedSection(area), direction, m_document->kind());
    m_document->paint(stampPatch(mirror, area.topLeft(), Blanks::Paint), tr("Flip"));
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
    const MovedSelection& last = m_workspace->lastMove();
    if (last.area == area && last.revision == m_document->revisionAt(m_document->currentIndex()))
        return last;
    return {{}, area, m_document->taggedSection(area), SymbolGrid(area.size()), m_document->newGesture()};
}

void SelectionEdits::move(QPoint offset)
{
    if (m_workspace->selection().isEmpty())
        return;
    MovedSelection moved = lift();
    const QRect target = moved.area.translated(keptInside(offset));
    SymbolGrid beneath = m_document->taggedSection(target);
    const QRect overlap = target & moved.area;
    for (int y = overlap.top(); y <= overlap.bottom(); ++y) {
        for (QPoint cell(overlap.left(), y); cell.x() <= overlap.right(); ++cell.rx())
            beneath.set(cell - target.topLeft(), moved.beneath.at(cell - moved.area.topLeft()));
    }
    m_document->paint(movePatch(offset), tr("Move"), moved.gesture);
    m_workspace->lastMove() = {m_document->revisionAt(m_document->currentIndex()), target, moved.cells,
                               beneath, moved.gesture};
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
