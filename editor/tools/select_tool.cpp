#include "tools/select_tool.h"

#include "tools/selection_edits.h"

namespace tilecade {

void SelectTool::press(const Pointer& pointer)
{
    m_pressedAt = pointer.cell;
    m_state = pointer.erases                          ? State::Idle
              : m_workspace->isSelected(pointer.cell) ? State::Moving
                                                      : State::Selecting;
    if (m_state != State::Moving)
        m_workspace->setSelection({});
    if (m_state == State::Selecting && m_mode == Mode::SameSymbol) {
        SelectionEdits(*m_workspace).selectAllOf(m_workspace->document().rows().at(pointer.cell));
        m_state = State::Idle;
    }
}

void SelectTool::drag(const Pointer& pointer)
{
    if (m_state == State::Selecting)
        m_workspace->setSelection(QRect::span(m_pressedAt, pointer.cell));
}

void SelectTool::release(const Pointer& pointer)
{
    if (std::exchange(m_state, State::Idle) == State::Moving)
        SelectionEdits(*m_workspace).move(pointer.cell - m_pressedAt);
}

Patch SelectTool::preview(const Pointer& pointer)
{
    return m_state == State::Moving ? SelectionEdits(*m_workspace).movePatch(pointer.cell - m_pressedAt)
                                    : Patch();
}

} // namespace tilecade
