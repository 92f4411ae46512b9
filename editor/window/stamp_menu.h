#pragma once

#include "core/result.h"
#include "schema/level_schema.h"

#include <QMenu>

namespace tilecade {

class EditorWindow;

/// The named stamps of the current game, with the commands that keep and delete them.
class StampMenu : public QMenu {
    Q_OBJECT
public:
    StampMenu(EditorWindow& window, QWidget* parent);

private:
    void fill();
    void keepSelection();
    void report(const Result<>& result);

    EditorWindow* m_window;
    QAction* m_keep;
    QMenu* m_deleting;
    QList<QAction*> m_stamps;
};

} // namespace tilecade
