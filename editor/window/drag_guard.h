#pragma once

#include "panels/pack_list.h"

#include <QObject>
#include <QPointer>

namespace tilecade {

class Workspace;

/// The one rule for whatever happens in the middle of a drag, on the canvas or in the list of levels: it
/// cancels the drag, as Esc does, and has its usual effect.
class DragGuard : public QObject {
    Q_OBJECT

public:
    /// Becomes a child of the canvas.
    DragGuard(Workspace& workspace, QWidget& canvas, PackList& levels);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void watchActionsOf(const QWidget& window) const;
    void cancelDrags();

    Workspace* m_workspace;
    /// The panels are deleted before the canvas.
    QPointer<PackList> m_levels;
};

} // namespace tilecade
