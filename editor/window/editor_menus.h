#pragma once

#include "ui/actions.h"

#include <QCoreApplication>

class QMenu;
class QToolBar;

namespace tilecade {

class EditorStatus;
class EditorWindow;
class PackPanel;
class PalettePanel;
class VerdictBar;

/// Makes the editor's commands, and puts them in its menus and tool bar.
class EditorMenus {
    Q_DECLARE_TR_FUNCTIONS(EditorMenus)

public:
    /// The widgets that show commands or their results.
    struct Widgets {
        EditorStatus* status;
        VerdictBar* verdictBar;
        PalettePanel* palette;
        PackPanel* packPanel;
    };

    static void build(EditorWindow& window, const Widgets& widgets);

private:
    EditorMenus(EditorWindow& window, const Widgets& widgets);

    void addFileMenu();
    void addEditMenu();
    void addRecentFiles(QMenu& parent);
    void addTransforms(QMenu& menu);
    void addSelectionMoves();
    void addToolsMenu();
    void addLevelMenu();
    void addGenerating(QMenu& menu);
    void addViewMenu();
    void addPanelToggles(QMenu& menu);
    void addPlayMenu();
    void addPlayback(QMenu& menu);
    void addHelpMenu();
    QMenu& addMenu(const QString& title);

    EditorWindow* m_window;
    Widgets m_widgets;
    QToolBar* m_toolBar;
};

} // namespace tilecade
