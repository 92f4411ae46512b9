#pragma once

#include "tools/workspace.h"

namespace tilecade {

/// Draws a start and its body, such as a snake, by a drag from the head. It replaces the one that was there.
class ChainTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(ChainTool)

public:
    explicit ChainTool(Workspace& workspace) : m_workspace(&workspace) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override { m_cells.clear(); }
    Patch preview(const Pointer& pointer) override;

private:
    Workspace* m_workspace;
    /// Head first.
    QList<QPoint> m_cells;
    Patch m_erasingTheOld;
};

} // namespace tilecade
