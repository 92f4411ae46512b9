#pragma once

#include "document/reshape.h"
#include "tools/workspace.h"

namespace tilecade {

/// The commands that act on the selection, or without one on the cursor's cell.
class SelectionEdits {
    Q_DECLARE_TR_FUNCTIONS(SelectionEdits)

public:
    enum class Side { Before, After };

    explicit SelectionEdits(Workspace& workspace) : m_workspace(&workspace), m_document(&workspace.document())
    {}

    /// Plain rows, each ending in a line break.
    QString copy() const;
    void erase();
    /// With the workspace's symbol.
    void fill();
    void selectAllOf(Symbol symbol);
    /// The stamp if there is one, else the selected cells.
    SymbolGrid cellsInHand() const;
    /// Makes the floating stamp.
    Result<> paste(const QString& text);
    /// The stamp if there is one, else the selection.
    void flip(Qt::Orientation direction);
    /// The same, by a quarter turn about its middle. A selection must fit the level that way.
    Result<> rotate(Turn turn);
    /// Stops at the level's edge, so that nothing is pushed off it.
    void move(QPoint offset);
    Patch movePatch(QPoint offset) const;

    /// As many rows (Vertical) or columns as are selected.
    Result<> insertLines(Qt::Orientation direction, Side side);
    Result<> removeLines(Qt::Orientation direction);

private:
    MovedSelection lift() const;
    /// Paints the lifted selection anew, with other cells or in another place, and leaves it floating there.
    void putDown(const MovedSelection& lifted, const SymbolGrid& cells, QPoint topLeft, const QString& name);
    QPoint keptInside(QPoint offset) const;

    Workspace* m_workspace;
    Document* m_document;
};

} // namespace tilecade
