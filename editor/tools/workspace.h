#pragma once

#include "document/document.h"
#include "tools/tool.h"

#include <map>

namespace tilecade {

enum class ToolId { Brush, Eraser, Fill, Rectangle, Select, SelectSame, Picker };

/// A selection that has just been moved. It floats for as long as nothing else happens: moving it on
/// uncovers what it lay on.
struct MovedSelection {
    Revision revision{};
    QRect area;
    SymbolGrid cells;
    SymbolGrid beneath;
    Gesture gesture = Gesture::None;
    /// Only its cells that are not empty are selected, as after Select Same.
    bool isSparse = false;
};

/// What was last put on the clipboard, with the signs' texts that plain rows lack.
struct CopiedCells {
    QString text;
    SymbolGrid cells;
};

/// The state of the person editing: tool, symbol, cursor, selection and floating stamp. It hands the
/// pointer to the right tool, and knows no widget.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(Document& document, QObject* parent = nullptr);

    Document& document() const { return *m_document; }

    ToolId tool() const { return m_toolId; }
    void setTool(ToolId tool);
    Symbol symbol() const { return m_symbol; }
    /// Also leaves a tool that does not paint for the brush.
    void setSymbol(Symbol symbol);

    /// The cell under the mouse, or where the arrow keys have gone. Always inside a level that has cells.
    QPoint cursor() const;
    QRect selection() const { return m_selection; }
    void setSelection(QRect area);
    /// The selection, or else the cursor's cell.
    QRect target() const;

    /// Null unless the selection is floating.
    const MovedSelection* floatingSelection() const;
    bool isSelected(QPoint cell) const;
    MovedSelection& lastMove() { return m_lastMove; }
    CopiedCells& lastCopy() { return m_lastCopy; }

    /// Pasted cells that follow the pointer until a click puts them down.
    const std::optional<SymbolGrid>& stamp() const { return m_stamp; }
    void setStamp(const std::optional<SymbolGrid>& stamp);

    /// Horizontal paints on the left and the right of the level at once.
    Qt::Orientations mirroring() const { return m_mirroring; }
    void setMirroring(Qt::Orientation direction, bool isOn);

    void hover(const Pointer& pointer);
    void setModifiers(Qt::KeyboardModifiers modifiers) { hover({m_pointer.cell, modifiers}); }
    void press(const Pointer& pointer);
    void release(const Pointer& pointer);
    bool isPressed() const { return m_pressedTool != nullptr; }
    /// The document is being changed by the drag itself.
    bool isToolEditing() const { return m_isToolEditing; }
    /// Drops a drag, else the stamp, else the selection. False if there was nothing to drop.
    bool cancel();
    /// What the drag has only previewed is dropped, and its release will do nothing. DragGuard says when.
    void cancelDrag();
    Patch preview();

    /// Adds the erasing of any start symbol that the patch places anew, so that placing the player moves it.
    Patch movingStarts(const Patch& patch) const;
    bool isStart(Symbol symbol) const;

signals:
    void toolChanged();
    void symbolChanged();
    void message(const QString& text);
    /// A press was held back, since it would raise the format and so change other cells too.
    void formatRaiseRequested(const Pointer& pointer);
    /// A sign was placed or clicked.
    void textRequested(QPoint cell);
    /// The cursor, selection, stamp or preview.
    void changed();

private:
    /// The chosen tool, except that a symbol with a chain is always drawn by dragging.
    Tool& activeTool();
    bool wouldAwakenSymbols(const Pointer& pointer);
    bool paints() const
    {
        return m_toolId == ToolId::Brush || m_toolId == ToolId::Fill || m_toolId == ToolId::Rectangle;
    }
    bool picks(const Pointer& pointer) const
    {
        return m_toolId == ToolId::Picker || pointer.modifiers.testFlag(Qt::AltModifier);
    }
    void followLevel();
    void pick(QPoint cell);
    Patch stampAt(const Pointer& pointer) const;

    Document* m_document;
    std::map<ToolId, std::unique_ptr<Tool>> m_tools;
    std::unique_ptr<Tool> m_chainTool;
    ToolId m_toolId = ToolId::Brush;
    /// Where the picker goes back to.
    ToolId m_toolBeforePicker = ToolId::Brush;
    Symbol m_symbol = emptySymbol;
    Pointer m_pointer;
    /// Null unless a drag is under way.
    Tool* m_pressedTool = nullptr;
    bool m_isToolEditing = false;
    Qt::Orientations m_mirroring;
    QRect m_selection;
    MovedSelection m_lastMove;
    CopiedCells m_lastCopy;
    std::optional<SymbolGrid> m_stamp;
};

} // namespace tilecade
