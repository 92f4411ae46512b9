#include "tools/workspace.h"

#include "document/later_symbols.h"
#include "tools/chain_tool.h"
#include "tools/paint_tools.h"
#include "tools/select_tool.h"

#include <QScopedValueRollback>

namespace tilecade {

Workspace::Workspace(Document& document, QObject* parent) : QObject(parent), m_document(&document)
{
    m_tools[ToolId::Brush] = std::make_unique<BrushTool>(*this, BrushTool::Mode::Paint);
    m_tools[ToolId::Eraser] = std::make_unique<BrushTool>(*this, BrushTool::Mode::Erase);
    m_tools[ToolId::Fill] = std::make_unique<FillTool>(*this);
    m_tools[ToolId::Rectangle] = std::make_unique<RectangleTool>(*this);
    m_tools[ToolId::Select] = std::make_unique<SelectTool>(*this, SelectTool::Mode::Rectangle);
    m_tools[ToolId::SelectSame] = std::make_unique<SelectTool>(*this, SelectTool::Mode::SameSymbol);
    m_chainTool = std::make_unique<ChainTool>(*this);
    connect(&document, &Document::levelSwitched, this, [this] { setSelection({}); });
    // Its bounding box would select far more.
    connect(&document, &Document::edited, this, [this] {
        if (m_lastMove.isSparse && !floatingSelection())
            setSelection({});
    });
    connect(&document, &Document::levelChanged, this, &Workspace::followLevel);
    followLevel();
}

Tool& Workspace::activeTool()
{
    const SymbolInfo* info = m_document->kind() ? m_document->kind()->symbolInfo(m_symbol) : nullptr;
    return paints() && !m_pointer.erases && info && !info->chain.empty() ? *m_chainTool : *m_tools[m_toolId];
}

void Workspace::followLevel()
{
    setSelection(m_selection);
    if (const GameKind* kind = m_document->kind(); kind && !kind->inNewestFormat().symbolInfo(m_symbol)) {
        m_symbol = kind->symbols.first().symbol;
        emit symbolChanged();
    }
}

void Workspace::setTool(ToolId tool)
{
    m_stamp.reset();
    if (tool == ToolId::Picker && m_toolId != tool)
        m_toolBeforePicker = paints() ? m_toolId : ToolId::Brush;
    m_toolId = tool;
    emit toolChanged();
    emit changed();
}

void Workspace::setSymbol(Symbol symbol)
{
    const SymbolInfo* start = m_document->kind() ? m_document->kind()->startOfChainWith(symbol) : nullptr;
    m_symbol = start ? start->symbol : symbol;
    setTool(paints() ? m_toolId : m_toolId == ToolId::Picker ? m_toolBeforePicker : ToolId::Brush);
    emit symbolChanged();
}

QPoint Workspace::cursor() const
{
    const QSize size = m_document->rows().size().expandedTo({1, 1});
    return {std::clamp(m_pointer.cell.x(), 0, size.width() - 1),
            std::clamp(m_pointer.cell.y(), 0, size.height() - 1)};
}

void Workspace::setSelection(QRect area)
{
    m_selection = area & m_document->rows().bounds();
    if (m_lastMove.isSparse && m_selection != m_lastMove.area)
        m_lastMove = {};
    emit changed();
}

const MovedSelection* Workspace::floatingSelection() const
{
    const bool floats = !m_selection.isEmpty() && m_lastMove.area == m_selection &&
                        m_lastMove.revision == m_document->revisionAt(m_document->currentIndex());
    return floats ? &m_lastMove : nullptr;
}

bool Workspace::isSelected(QPoint cell) const
{
    const MovedSelection* floating = floatingSelection();
    return m_selection.contains(cell) && (!floating || !floating->isSparse ||
                                          floating->cells.at(cell - m_selection.topLeft()) != emptySymbol);
}

void Workspace::setMirroring(Qt::Orientation direction, bool isOn)
{
    m_mirroring.setFlag(direction, isOn);
    emit changed();
}

QRect Workspace::target() const
{
    return m_selection.isEmpty() ? QRect(cursor(), cursor()) & m_document->rows().bounds() : m_selection;
}

void Workspace::setStamp(const std::optional<SymbolGrid>& stamp)
{
    m_stamp = stamp;
    emit toolChanged();
    emit changed();
}

void Workspace::hover(const Pointer& pointer)
{
    if (pointer.cell == m_pointer.cell && pointer.modifiers == m_pointer.modifiers)
        return;
    m_pointer = {pointer.cell, pointer.modifiers, isPressed() && m_pointer.erases};
    if (isPressed()) {
        const QScopedValueRollback editing(m_isToolEditing, true);
        m_pressedTool->drag(m_pointer);
    }
    emit changed();
}

bool Workspace::wouldAwakenSymbols(const Pointer& pointer)
{
    const GameKind& kind = *m_document->kind();
    return kind.laterFormat && !pointer.erases && m_document->rows().contains(pointer.cell) &&
           hasLaterSymbol(preview(), kind) && !laterSymbolsIn(m_document->rows(), kind).isEmpty();
}

void Workspace::press(const Pointer& pointer)
{
    if (isPressed() || !m_document->kind())
        return;
    m_pointer = pointer;
    if (wouldAwakenSymbols(pointer)) {
        emit formatRaiseRequested(pointer);
    } else if (m_stamp) {
        const Patch patch = pointer.erases ? Patch() : stampAt(pointer);
        const QRect placed(pointer.cell - m_stamp->bounds().center(), m_stamp->size());
        setStamp(std::nullopt);
        m_document->paint(patch, tr("Paste"));
        setSelection(pointer.erases ? QRect() : placed);
        if (!pointer.erases && m_selection != placed)
            emit message(tr("What lay outside the level was left out. Ctrl+R makes the level larger."));
    } else if (picks(pointer)) {
        pick(pointer.cell);
    } else {
        const QScopedValueRollback editing(m_isToolEditing, true);
        m_pressedTool = &activeTool();
        m_pressedTool->press(pointer);
    }
    emit changed();
}

void Workspace::release(const Pointer& pointer)
{
    hover(pointer);
    if (Tool* tool = std::exchange(m_pressedTool, nullptr)) {
        tool->release(m_pointer);
        const SymbolInfo* sign = SignTags::signOf(m_document->kind());
        const bool isClick =
            (m_toolId != ToolId::Select && m_toolId != ToolId::SelectSame) || m_selection.isEmpty();
        if (sign && isClick && !m_pointer.erases && m_document->rows().at(m_pointer.cell) == sign->symbol)
            emit textRequested(m_pointer.cell);
    }
    m_pointer.erases = false;
    emit changed();
}

void Workspace::pick(QPoint cell)
{
    if (const Symbol picked = m_document->rows().at(cell); picked == emptySymbol)
        setTool(ToolId::Eraser);
    else
        setSymbol(picked);
}

void Workspace::cancelDrag()
{
    if (!isPressed())
        return;
    std::exchange(m_pressedTool, nullptr)->cancel();
    m_pointer.erases = false;
    emit changed();
}

bool Workspace::cancel()
{
    if (!isPressed() && !m_stamp && m_selection.isEmpty())
        return false;
    if (isPressed()) {
        cancelDrag();
    } else if (m_stamp) {
        setStamp(std::nullopt);
    } else {
        setSelection({});
    }
    emit changed();
    return true;
}

Patch Workspace::preview()
{
    if (!m_document->kind())
        return {};
    if (m_stamp)
        return m_document->signTags().untagged(stampAt(m_pointer));
    if (isPressed())
        return m_document->signTags().untagged(m_pressedTool->preview(m_pointer));
    return picks(m_pointer) ? Patch() : activeTool().preview(m_pointer);
}

Patch Workspace::stampAt(const Pointer& pointer) const
{
    const Blanks blanks = pointer.modifiers.testFlag(Qt::ShiftModifier) ? Blanks::Paint : Blanks::Skip;
    return m_stamp ? movingStarts(stampPatch(*m_stamp, pointer.cell - m_stamp->bounds().center(), blanks))
                   : Patch();
}

bool Workspace::isStart(Symbol symbol) const
{
    const GameKind* kind = m_document->kind();
    const SymbolInfo* info = kind ? kind->symbolInfo(symbol) : nullptr;
    return info && info->role == SymbolRole::Start;
}

Patch Workspace::movingStarts(const Patch& patch) const
{
    const SymbolGrid& rows = m_document->rows();
    QSet<Symbol> placed;
    for (const CellRun& run : patch) {
        if (run.rect().intersects(rows.bounds()))
            placed.insert(run.symbol);
    }
    Patch erasures;
    if (std::any_of(placed.begin(), placed.end(), [this](Symbol symbol) { return isStart(symbol); })) {
        for (const QPoint cell : m_document->startCells()) {
            if (placed.contains(rows.at(cell)))
                erasures.append({cell, 1, emptySymbol});
        }
    }
    return erasures + patch;
}

} // namespace tilecade
