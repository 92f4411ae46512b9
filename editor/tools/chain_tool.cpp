#include "tools/chain_tool.h"

namespace tilecade {

void ChainTool::press(const Pointer& pointer)
{
    const Document& document = m_workspace->document();
    if (!document.rows().contains(pointer.cell))
        return;
    m_cells = {pointer.cell};
    m_erasingTheOld.clear();
    document.rows().forEachSymbol([&](QPoint cell, Symbol symbol) {
        if (symbol == m_workspace->symbol() || document.kind()->startOfChainWith(symbol))
            m_erasingTheOld.append({cell, 1, emptySymbol});
    });
}

void ChainTool::drag(const Pointer& pointer)
{
    while (!m_cells.isEmpty() && m_cells.last() != pointer.cell) {
        const QPoint next = m_cells.last() + stepOf(facingOf(pointer.cell - m_cells.last()));
        if (m_cells.size() > 1 && next == m_cells[m_cells.size() - 2])
            m_cells.removeLast(); // Going back shortens it.
        else if (m_workspace->document().rows().contains(next) && !m_cells.contains(next))
            m_cells.append(next);
        else
            return;
    }
}

void ChainTool::release(const Pointer& pointer)
{
    Document& document = m_workspace->document();
    const bool isClickOnHead =
        m_cells.size() == 1 && document.rows().at(m_cells.first()) == m_workspace->symbol();
    if (!m_cells.isEmpty() && !isClickOnHead)
        document.paint(preview(pointer), tr("Paint"));
    m_cells.clear();
}

Patch ChainTool::preview(const Pointer& pointer)
{
    const Symbol head = m_workspace->symbol();
    if (m_cells.isEmpty())
        return {{pointer.cell, 1, head}};
    const std::u32string_view links = m_workspace->document().kind()->symbolInfo(head)->chain;
    Patch patch = m_erasingTheOld;
    for (qsizetype i = 0; i < m_cells.size(); ++i)
        patch.append({m_cells[i], 1,
                      i == 0 ? head : links[static_cast<size_t>(facingOf(m_cells[i - 1] - m_cells[i]))]});
    return patch;
}

} // namespace tilecade
