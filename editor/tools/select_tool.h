#pragma once

#include "tools/workspace.h"

namespace tilecade {

/// Drags out a selection, or selects every cell like the one that is clicked; or drags the selected cells
/// elsewhere. A click outside selects nothing.
class SelectTool final : public Tool {
public:
    enum class Mode { Rectangle, SameSymbol };

    SelectTool(Workspace& workspace, Mode mode) : m_workspace(&workspace), m_mode(mode) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override { m_state = State::Idle; }
    Patch preview(const Pointer& pointer) override;

private:
    enum class State { Idle, Selecting, Moving };

    Workspace* m_workspace;
    Mode m_mode;
    State m_state = State::Idle;
    QPoint m_pressedAt;
};

} // namespace tilecade
