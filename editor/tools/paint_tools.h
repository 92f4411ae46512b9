#pragma once

#include "tools/workspace.h"

namespace tilecade {

/// A tool that paints the workspace's symbol in some shape.
class PaintTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PaintTool)

protected:
    explicit PaintTool(Workspace& workspace) : m_workspace(&workspace) {}

    Document& document() const { return m_workspace->document(); }
    Workspace& workspace() const { return *m_workspace; }
    virtual Symbol symbolFor(const Pointer& pointer) const;
    virtual Patch shape(const Pointer& pointer, Symbol symbol) = 0;

public:
    /// A level has one start, so whatever the shape, that goes to the pointer's cell alone.
    Patch preview(const Pointer& pointer) override;

private:
    Workspace* m_workspace;
};

/// Paints under the pointer. Shift draws a line from the last cell painted.
class BrushTool final : public PaintTool {
public:
    enum class Mode { Paint, Erase };

    BrushTool(Workspace& workspace, Mode mode) : PaintTool(workspace), m_mode(mode) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;

private:
    Symbol symbolFor(const Pointer& pointer) const override;
    Patch shape(const Pointer& pointer, Symbol symbol) override;

    void stroke(const Pointer& pointer);

    Mode m_mode;
    Gesture m_stroke = Gesture::None;
    std::optional<std::pair<LevelId, QPoint>> m_last;
};

class FillTool final : public PaintTool {
public:
    explicit FillTool(Workspace& workspace) : PaintTool(workspace) {}

    void press(const Pointer& pointer) override;

private:
    Patch shape(const Pointer& pointer, Symbol symbol) override;

    /// The last region found: the pointer mostly moves within it.
    Patch m_region;
    Revision m_regionRevision{};
};

/// Drags out a filled rectangle, or with Shift its outline.
class RectangleTool final : public PaintTool {
public:
    explicit RectangleTool(Workspace& workspace) : PaintTool(workspace) {}

    void press(const Pointer& pointer) override { m_corner = pointer.cell; }
    void release(const Pointer& pointer) override;
    void cancel() override { m_corner.reset(); }

private:
    Patch shape(const Pointer& pointer, Symbol symbol) override;

    std::optional<QPoint> m_corner;
};

} // namespace tilecade
