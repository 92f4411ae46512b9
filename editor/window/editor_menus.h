#pragma once

#include "ui/actions.h"

#include <QCoreApplication>

class QMenu;
class QToolBar;

namespace tilecade {

class EditorWindow;

/// Makes the editor's commands, and puts them in its menus and tool bar.
class EditorMenus {
    Q_DECLARE_TR_FUNCTIONS(EditorMenus)

public:
    static void build(EditorWindow& window);

private:
    explicit EditorMenus(EditorWindow& window);

    void addFileMenu();
    void addEditMenu();
    void addSelectionMoves();
    void addToolsMenu();
    void addLevelMenu();
    void addGenerating(QMenu& menu);
    void addViewMenu();
    void addPlayMenu();
    void addHelpMenu();
    QMenu& addMenu(const QString& title);

    EditorWindow* m_window;
    QToolBar* m_toolBar;
};

} // namespace tilecade
