#pragma once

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
    /// Makes the floating stamp.
    Result<> paste(const QString& text);
    /// The stamp if there is one, else the selection.
    void flip(Qt::Orientation direction);
    /// Stops at the level's edge, so that nothing is pushed off it.
    void move(QPoint offset);
    Patch movePatch(QPoint offset) const;

    /// As many rows (Vertical) or columns as are selected.
    Result<> insertLines(Qt::Orientation direction, Side side);
    Result<> removeLines(Qt::Orientation direction);

private:
    MovedSelection lift() const;
    QPoint keptInside(QPoint offset) const;

    Workspace* m_workspace;
    Document* m_document;
};

} // namespace tilecade
