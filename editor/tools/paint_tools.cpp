#include "tools/paint_tools.h"

#include "document/reshape.h"

#include <algorithm>

namespace tilecade {

Symbol PaintTool::symbolFor(const Pointer& pointer) const
{
    return pointer.erases ? emptySymbol : m_workspace->symbol();
}

Patch PaintTool::preview(const Pointer& pointer)
{
    const Symbol symbol = symbolFor(pointer);
    return m_workspace->isStart(symbol)
               ? m_workspace->movingStarts({{pointer.cell, 1, symbol}})
               : withMirrorImages(shape(pointer, symbol), m_workspace->mirroring(), document().rows().size(),
                                  document().kind()->inNewestFormat());
}

Symbol BrushTool::symbolFor(const Pointer& pointer) const
{
    return m_mode == Mode::Erase ? emptySymbol : PaintTool::symbolFor(pointer);
}

Patch BrushTool::shape(const Pointer& pointer, Symbol symbol)
{
    const bool joins = pointer.modifiers.testFlag(Qt::ShiftModifier);
    const bool hasLast = m_last && m_last->first == document().idAt(document().currentIndex());
    return linePatch(joins && hasLast ? m_last->second : pointer.cell, pointer.cell, symbol);
}

void BrushTool::press(const Pointer& pointer)
{
    m_stroke = document().newGesture();
    stroke(pointer);
}

void BrushTool::drag(const Pointer& pointer)
{
    stroke({pointer.cell, Qt::ShiftModifier, pointer.erases}); // Each move is a line from the last cell.
}

void BrushTool::stroke(const Pointer& pointer)
{
    document().paint(preview(pointer),
                     symbolFor(pointer) == emptySymbol ? PaintTool::tr("Erase") : PaintTool::tr("Paint"),
                     m_stroke);
    m_last = {document().idAt(document().currentIndex()), pointer.cell};
}

void FillTool::press(const Pointer& pointer)
{
    document().paint(preview(pointer), PaintTool::tr("Fill"));
}

Patch FillTool::shape(const Pointer& pointer, Symbol symbol)
{
    if (!document().rows().contains(pointer.cell))
        return {};
    const Revision revision = document().revisionAt(document().currentIndex());
    const auto covers = [&](const CellRun& run) {
        return run.rect().contains(pointer.cell) && run.symbol == symbol;
    };
    if (revision != m_regionRevision || std::ranges::none_of(std::as_const(m_region), covers)) {
        m_region = floodPatch(document().rows(), pointer.cell, symbol);
        m_regionRevision = revision;
    }
    return m_region;
}

void RectangleTool::release(const Pointer& pointer)
{
    document().paint(preview(pointer), PaintTool::tr("Rectangle"));
    m_corner.reset();
}

Patch RectangleTool::shape(const Pointer& pointer, Symbol symbol)
{
    const QRect area = QRect::span(m_corner.value_or(pointer.cell), pointer.cell);
    if (!pointer.modifiers.testFlag(Qt::ShiftModifier) || area.width() < 3 || area.height() < 3)
        return rectanglePatch(area, symbol);
    return Patch{{area.topLeft(), area.width(), symbol}, {area.bottomLeft(), area.width(), symbol}} +
           linePatch(area.topLeft() + QPoint(0, 1), area.bottomLeft() - QPoint(0, 1), symbol) +
           linePatch(area.topRight() + QPoint(0, 1), area.bottomRight() - QPoint(0, 1), symbol);
}

} // namespace tilecade
