#include "window/editor_menus.h"

#include "canvas/canvas.h"
#include "contract/shared_options.h"
#include "document/reshape.h"
#include "panels/pack_list.h"
#include "panels/pack_panel.h"
#include "panels/palette_panel.h"
#include "panels/verdict_bar.h"
#include "tools/selection_edits.h"
#include "ui/widgets.h"
#include "window/editor_status.h"
#include "window/editor_window.h"
#include "window/pack_header_dialog.h"
#include "window/resize_dialog.h"
#include "window/stamp_menu.h"

#include <QActionGroup>
#include <QClipboard>
#include <QDir>
#include <QDockWidget>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenuBar>
#include <QMimeData>
#include <QRandomGenerator>
#include <QToolBar>
#include <QToolButton>

namespace tilecade {

void EditorMenus::build(EditorWindow& window, const Widgets& widgets)
{
    EditorMenus menus(window, widgets);
    menus.addFileMenu();
    menus.addEditMenu();
    menus.addSelectionMoves();
    menus.addToolsMenu();
    menus.addLevelMenu();
    menus.addViewMenu();
    menus.addPlayMenu();
    menus.addHelpMenu();
    addCyrillicShortcuts(window);
}

EditorMenus::EditorMenus(EditorWindow& window, const Widgets& widgets)
    : m_window(&window), m_widgets(widgets), m_toolBar(window.addToolBar(tr("Tools")))
{
    window.menuBar()->setNativeMenuBar(false); // It belongs to this page, not to the whole window.
    m_toolBar->setObjectName("toolBar");
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({22, 22});
}

QMenu& EditorMenus::addMenu(const QString& title)
{
    if (!m_toolBar->actions().isEmpty() && !m_toolBar->actions().last()->isSeparator())
        m_toolBar->addSeparator();
    return *m_window->menuBar()->addMenu(title);
}

void EditorMenus::addFileMenu()
{
    EditorWindow* window = m_window;
    DocumentFiles* files = &window->files();
    QMenu& menu = addMenu(tr("&File"));
    const QList<QAction*> common{
        addCommand(menu, {"new", tr("&New Pack…"), QKeySequence::New, "new"},
                   [files] { files->createNew(); }),
        addCommand(menu, {"open", tr("&Open…"), QKeySequence::Open, "open"},
                   [files] { files->openChosen(); }),
        addCommand(menu, {"save", tr("&Save"), QKeySequence::Save, "save"}, [files] { files->save(); })};
    addCommand(menu, {"saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S},
               [files] { files->saveAs(); });
    addRecentFiles(menu);
    menu.addSeparator();
    addCommand(menu, {"packHeader", tr("&Pack Title and Author…")}, [window] {
        if (PackHeaderDialog dialog(window->document().header(), window); dialog.exec() == QDialog::Accepted)
            window->document().setHeader(dialog.header(), tr("Change Title and Author"));
    });
    QAction* share = addCommand(menu, {"share", tr("S&hare…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, "share"},
                                [window] { emit window->shareRequested(); });
    share->setIconText(tr("Share"));
    m_widgets.verdictBar->addButton(*share);
    menu.addSeparator();
    QAction* home = addCommand(menu, {"home", tr("&Level List"), Qt::CTRL | Qt::Key_L, "home"},
                               [window] { emit window->homeRequested(); });
    addCommand(menu, {"editorSettings", tr("Se&ttings…"), {}, "settings"},
               [window] { emit window->settingsRequested(); });
    addCommand(menu, {"quit", tr("&Quit")}, [window] { emit window->quitRequested(); });

    m_toolBar->addAction(home);
    qobject_cast<QToolButton*>(m_toolBar->widgetForAction(home))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_toolBar->addSeparator();
    m_toolBar->addActions(common);
}

void EditorMenus::addRecentFiles(QMenu& parent)
{
    auto* menu = new QMenu(tr("Open Recent"), &parent);
    menu->setObjectName("recentFiles");
    menu->setToolTipsVisible(true);
    parent.insertMenu(parent.findChild<QAction*>("save"), menu);
    QObject::connect(&parent, &QMenu::aboutToShow, menu, [menu, window = m_window] {
        menu->clear();
        for (const QString& path : window->recentFiles()) {
            if (QFileInfo::exists(path))
                menu->addAction(QFileInfo(path).fileName().replace(u'&', "&&"), window,
                                [=] { window->files().open(path); })
                    ->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
        }
        menu->setEnabled(!menu->isEmpty());
    });
}

void EditorMenus::addTransforms(QMenu& menu)
{
    Workspace* workspace = &m_window->workspace();
    const auto rotating = [workspace](Turn turn) {
        return [=] {
            if (const Result<> turned = SelectionEdits(*workspace).rotate(turn); !turned)
                emit workspace->message(turned.error());
        };
    };
    const QList<QAction*> transforms{
        addCommand(menu, {"flipX", tr("Flip &Horizontally"), Qt::Key_X},
                   [=] { SelectionEdits(*workspace).flip(Qt::Horizontal); }),
        addCommand(menu, {"flipY", tr("Flip &Vertically"), Qt::Key_Y},
                   [=] { SelectionEdits(*workspace).flip(Qt::Vertical); }),
        addCommand(menu, {"rotateRight", tr("Rotate Right"), Qt::Key_Z}, rotating(Turn::Clockwise)),
        addCommand(menu, {"rotateLeft", tr("Rotate Left"), Qt::SHIFT | Qt::Key_Z},
                   rotating(Turn::Anticlockwise))};
    QAction* fill = addCommand(menu, {"fillSelection", tr("Fill Selection"), Qt::SHIFT | Qt::Key_F},
                               [=] { SelectionEdits(*workspace).fill(); });
    const auto follow = [=] {
        for (QAction* transform : transforms)
            transform->setEnabled(workspace->stamp() || !workspace->selection().isEmpty());
        fill->setEnabled(!workspace->selection().isEmpty());
    };
    QObject::connect(workspace, &Workspace::changed, &menu, follow);
    follow();
}

void EditorMenus::addEditMenu()
{
    Workspace* workspace = &m_window->workspace();
    EditorStatus* status = m_widgets.status;
    Canvas* canvas = &m_window->canvas();
    QMenu& menu = addMenu(tr("&Edit"));
    QUndoStack& history = m_window->document().undoStack();
    QAction* undo = history.createUndoAction(&menu, tr("&Undo"));
    QAction* redo = history.createRedoAction(&menu, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    undo->setIcon(namedIcon("undo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    redo->setIcon(namedIcon("redo"));
    menu.addActions({undo, redo});
    m_toolBar->addActions({undo, redo});
    menu.addSeparator();

    PackPanel* levels = m_widgets.packPanel;
    const auto copy = [=] {
        if (levels->list().hasFocus())
            levels->copyCurrent();
        else
            QGuiApplication::clipboard()->setText(SelectionEdits(*workspace).copy());
    };
    const auto erase = [=] {
        if (canvas->isCursorShown() ||
            !workspace->selection().isEmpty()) // Never a cell that nothing points to.
            SelectionEdits(*workspace).erase();
    };
    addCommand(menu, {"cut", tr("Cu&t"), QKeySequence::Cut}, [=] {
        copy();
        if (levels->list().hasFocus())
            emit levels->list().deleteRequested();
        else
            erase();
    });
    addCommand(menu, {"copy", tr("&Copy"), QKeySequence::Copy}, copy);
    addCommand(menu, {"paste", tr("&Paste"), QKeySequence::Paste}, [=, window = m_window] {
        const QString text = QGuiApplication::clipboard()->text();
        if (const QMimeData* data = QGuiApplication::clipboard()->mimeData();
            data && data->hasFormat(PackPanel::levelsMimeType))
            return window->insertLevelsFrom(text.toUtf8());
        if (window->pasteLevels(text.toUtf8()))
            return;
        if (const Result<> pasted = SelectionEdits(*workspace).paste(text); !pasted)
            status->announce(pasted.error());
        canvas->setFocus();
    });
    addCommand(menu, {"delete", tr("&Delete"), Qt::Key_Delete}, erase);
    menu.addSeparator();
    addTransforms(menu);
    menu.addSeparator();
    addCommand(menu, {"selectAll", tr("Select &All"), QKeySequence::SelectAll},
               [=] { workspace->setSelection(workspace->document().rows().bounds()); });
    addCommand(menu, {"selectNone", tr("Select &None"), Qt::CTRL | Qt::SHIFT | Qt::Key_A},
               [=] { workspace->setSelection({}); });
    menu.addSeparator();
    addCommand(menu, {"mapSymbols", tr("&Map Symbols…")},
               [window = m_window] { window->mapSymbols(MapOffer::Always); });
}

void EditorMenus::addSelectionMoves()
{
    Workspace* workspace = &m_window->workspace();
    const auto addMove = [&](Qt::Key key, QPoint step) {
        addCommand(m_window->canvas(), {"moveSelection", {}, Qt::CTRL | key}, [workspace, step] {
            SelectionEdits(*workspace).move(step);
        })->setShortcutContext(Qt::WidgetShortcut);
    };
    addMove(Qt::Key_Left, {-1, 0});
    addMove(Qt::Key_Right, {1, 0});
    addMove(Qt::Key_Up, {0, -1});
    addMove(Qt::Key_Down, {0, 1});
}

void EditorMenus::addToolsMenu()
{
    Workspace* workspace = &m_window->workspace();
    QMenu& menu = addMenu(tr("&Tools"));
    auto* group = new QActionGroup(&menu);
    const auto addTool = [&](ToolId tool, const ActionSpec& spec) {
        QAction* action = group->addAction(addCommand(menu, spec, [=] { workspace->setTool(tool); }));
        action->setCheckable(true);
        action->setChecked(workspace->tool() == tool);
        QObject::connect(workspace, &Workspace::toolChanged, action,
                         [=] { action->setChecked(workspace->tool() == tool); });
    };
    addTool(ToolId::Brush, {"brush", tr("&Brush"), Qt::Key_B, "brush"});
    addTool(ToolId::Eraser, {"eraser", tr("&Eraser"), Qt::Key_E, "eraser"});
    addTool(ToolId::Fill, {"fill", tr("&Fill"), Qt::Key_F, "fill"});
    addTool(ToolId::Rectangle, {"rectangle", tr("&Rectangle"), Qt::Key_P, "rectangle"});
    addTool(ToolId::Select, {"select", tr("&Select"), Qt::Key_R, "select"});
    addTool(ToolId::SelectSame, {"selectSame", tr("Select Same"), Qt::Key_S, "select-same"});
    addTool(ToolId::Picker, {"picker", tr("Picker"), Qt::Key_C, "picker"});
    m_toolBar->addActions(group->actions());

    menu.addSeparator();
    const auto addMirror = [&](Qt::Orientation direction, const ActionSpec& spec) {
        return addToggle(menu, spec, workspace->mirroring().testFlag(direction),
                         [=](bool isOn) { workspace->setMirroring(direction, isOn); });
    };
    m_toolBar->addAction(
        addMirror(Qt::Horizontal, {"mirrorX", tr("Mirror Left and Right"), Qt::Key_M, "mirror"}));
    addMirror(Qt::Vertical, {"mirrorY", tr("Mirror Top and Bottom"), Qt::SHIFT | Qt::Key_M});
    QAction* stamps = menu.addMenu(new StampMenu(*m_window, &menu));
    m_toolBar->addAction(stamps);
    qobject_cast<QToolButton*>(m_toolBar->widgetForAction(stamps))->setPopupMode(QToolButton::InstantPopup);

    for (int index = 0; index < 10; ++index) {
        addCommand(*m_window, {"symbol", {}, QKeySequence(Qt::Key_0 + (index + 1) % 10)},
                   [palette = m_widgets.palette, index] { palette->choose(index); });
    }
}

void EditorMenus::addLevelMenu()
{
    EditorWindow* window = m_window;
    Document* document = &window->document();
    QMenu& menu = addMenu(tr("&Level"));
    const auto addReshape = [&](const ActionSpec& spec, const std::function<Result<>(SelectionEdits)>& edit) {
        QAction* action = addCommand(menu, spec, [window, edit, status = m_widgets.status] {
            if (const Result<> result = edit(SelectionEdits(window->workspace())); !result)
                status->announce(result.error());
        });
        QObject::connect(document, &Document::levelChanged, action,
                         [=] { action->setEnabled(document->kind()); });
    };
    addReshape({"resize", tr("&Resize…"), Qt::CTRL | Qt::Key_R}, [=](SelectionEdits) {
        ResizeDialog dialog(document->rows().size(), window);
        if (dialog.exec() != QDialog::Accepted)
            return Result<>();
        const SymbolGrid rows = document->taggedRows();
        return document->reshape(
            dialog.extendsTerrain()
                ? resizedWithTerrain(rows, dialog.chosenSize(), dialog.anchor(), *document->kind())
                : resized(rows, dialog.chosenSize(), dialog.anchor()),
            tr("Resize"));
    });
    addReshape({"crop", tr("&Crop to Content")}, [=](SelectionEdits) {
        return document->reshape(croppedToContent(document->taggedRows(), *document->kind()), tr("Crop"));
    });
    addGenerating(menu);
    menu.addSeparator();
    using enum SelectionEdits::Side;
    const auto inserting = [](Qt::Orientation direction, SelectionEdits::Side side) {
        return [=](SelectionEdits edits) { return edits.insertLines(direction, side); };
    };
    const auto removing = [](Qt::Orientation direction) {
        return [=](SelectionEdits edits) { return edits.removeLines(direction); };
    };
    addReshape({"insertRowAbove", tr("Insert Row Above"), Qt::Key_I}, inserting(Qt::Vertical, Before));
    addReshape({"insertRowBelow", tr("Insert Row Below"), Qt::SHIFT | Qt::Key_I},
               inserting(Qt::Vertical, After));
    addReshape({"deleteRow", tr("Delete Row"), Qt::CTRL | Qt::Key_I}, removing(Qt::Vertical));
    addReshape({"insertColumnLeft", tr("Insert Column Left"), Qt::Key_U}, inserting(Qt::Horizontal, Before));
    addReshape({"insertColumnRight", tr("Insert Column Right"), Qt::SHIFT | Qt::Key_U},
               inserting(Qt::Horizontal, After));
    addReshape({"deleteColumn", tr("Delete Column"), Qt::CTRL | Qt::Key_U}, removing(Qt::Horizontal));
    menu.addSeparator();
    menu.addActions(m_widgets.packPanel->commands());
}

void EditorMenus::addGenerating(QMenu& menu)
{
    Document* document = &m_window->document();
    EditorStatus* status = m_widgets.status;
    Canvas* canvas = &m_window->canvas();
    QAction* generate = addCommand(menu, {"generate", tr("&Generate a Field"), Qt::Key_G, "dice"}, [=] {
        const Result<SymbolGrid> rows =
            document->kind()->generate(document->level(), QRandomGenerator::global()->generate());
        if (const Result<> done =
                rows ? document->reshape(*rows, tr("Generate Field")) : Failure{rows.error()};
            !done)
            status->announce(done.error());
        canvas->fit();
    });
    QAction* clear = addCommand(menu, {"generateEachTime", tr("Generate for &Every Game")}, [=] {
        if (const Result<> done = document->reshape({}, tr("Generate for every game")); !done)
            status->announce(done.error());
    });
    generate->setIconText(tr("Generate"));
    m_widgets.verdictBar->addButton(*generate);
    const auto follow = [=] {
        const bool generates = document->kind() && document->kind()->generate;
        generate->setVisible(generates);
        clear->setVisible(generates);
        clear->setEnabled(document->rows().height() > 0);
    };
    QObject::connect(document, &Document::levelChanged, generate, follow);
    follow();
}

void EditorMenus::addViewMenu()
{
    Canvas* canvas = &m_window->canvas();
    QMenu& menu = addMenu(tr("&View"));
    addCommand(menu, {"zoomIn", tr("Zoom &In")}, [=] {
        canvas->zoomBy(1);
    })->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    addCommand(menu, {"zoomOut", tr("Zoom &Out"), QKeySequence::ZoomOut}, [=] { canvas->zoomBy(-1); });
    QAction* fit = addCommand(menu, {"fit", tr("&Fit in View"), Qt::CTRL | Qt::Key_Slash, "fit"},
                              [=] { canvas->fit(); });
    fit->setShortcuts({fit->shortcut(), Qt::CTRL | Qt::Key_0});
    m_toolBar->addAction(fit);
    menu.addSeparator();
    const auto addOverlay = [&](Overlay overlay, bool isOn, const ActionSpec& spec) {
        QAction* action =
            addToggle(menu, spec, isOn, [=](bool isShown) { canvas->setOverlayShown(overlay, isShown); });
        if (spec.icon)
            m_toolBar->addAction(action);
        const auto follow = [action, overlay, document = &m_window->document()] {
            action->setEnabled(Canvas::hasOverlay(document->kind(), overlay));
        };
        QObject::connect(&m_window->document(), &Document::levelChanged, action, follow);
    };
    addOverlay(Overlay::Grid, true, {"showGrid", tr("&Grid"), Qt::CTRL | Qt::Key_G, "grid"});
    addOverlay(Overlay::ActorPaths, true, {"showPaths", tr("&Paths and Links"), {}, "paths"});
    addOverlay(Overlay::Moves, true, {"showMoves", tr("&Jump Arc"), Qt::Key_J, "arc"});
    addOverlay(Overlay::Route, true, {"showRoute", tr("&Winning Route"), Qt::Key_W, "route"});
    addOverlay(Overlay::Findings, true, {"showFindings", tr("&Blockers and Traps")});
    addOverlay(Overlay::Reach, false, {"showReach", tr("Reachable &Area"), Qt::Key_A, "reach"});
    addOverlay(Overlay::Camera, false, {"showCamera", tr("Camera Frame"), Qt::Key_V});
    addOverlay(Overlay::Trail, true, {"showTrail", tr("Last &Test-play")});
    auto* route = menu.findChild<QAction*>("showRoute");
    QObject::connect(&m_window->insight().spotlight, &Spotlight::routeChosen, route,
                     [route] { route->setChecked(true); });
    menu.addSeparator();
    addPanelToggles(menu);
}

void EditorMenus::addPanelToggles(QMenu& menu)
{
    Canvas* canvas = &m_window->canvas();
    addCommand(menu, {"goToFindings", tr("Go to Fi&ndings"), Qt::Key_F7},
               [window = m_window] { window->showFindings(); });
    for (const QDockWidget* dock : m_window->findChildren<QDockWidget*>())
        menu.addAction(dock->toggleViewAction());
    auto* textPanel = m_window->findChild<QDockWidget*>("textPanel");
    QAction* text = textPanel->toggleViewAction();
    QObject::connect(text, &QAction::triggered, canvas,
                     [=](bool isShown) { (isShown ? textPanel->widget() : canvas)->setFocus(); });
    text->setShortcut(Qt::CTRL | Qt::Key_T);
    text->setIcon(namedIcon("text"));
    text->setIconVisibleInMenu(false);
    m_toolBar->addAction(text);
    QAction* curve = m_window->findChild<QDockWidget*>("curvePanel")->toggleViewAction();
    curve->setShortcut(Qt::CTRL | Qt::Key_D);
    curve->setIcon(namedIcon("curve"));
    curve->setIconVisibleInMenu(false);
    m_widgets.packPanel->addButton(*curve);
}

void EditorMenus::addHelpMenu()
{
    addCommand(*m_window->menuBar()->addMenu(tr("&Help")), {"help", tr("&Mouse and Keys"), Qt::Key_F1},
               [window = m_window] {
                   askUser(window,
                           tr("With the mouse\n"
                              "The left button paints and the right one erases. C picks a symbol.\n"
                              "Space or the middle button pans, and Ctrl+wheel zooms.\n\n"
                              "With the keyboard\n"
                              "The number keys choose a symbol, and the arrows move the cursor.\n"
                              "Enter paints and Backspace erases; hold either to drag with the arrows.\n"
                              "Shift+arrows select, and Ctrl+arrows move the selection.\n"
                              "Tab goes to the panels, and Esc back to the canvas.\n\n"
                              "The menus show every other key."),
                           {tr("Close")});
               });
}

void EditorMenus::addPlayMenu()
{
    EditorWindow* window = m_window;
    QMenu& menu = *window->menuBar()->addMenu(tr("&Play"));
    QAction* play = addCommand(menu, {"testPlay", tr("&Test-play"), Qt::Key_F5, "play"}, [window] {
        const LevelSchema& level = window->document().level();
        window->testPlay(level, fewestPlayers(level));
    });
    play->setIconText(tr("Test-play  F5"));
    addCommand(menu, {"testPlayFromCursor", tr("Test-play from &Cursor"), Qt::SHIFT | Qt::Key_F5},
               [window] { window->testPlayFromCursor(); });
    QAction* playTwo =
        addCommand(menu, {"testPlayTwo", tr("Test-play with Tw&o"), Qt::CTRL | Qt::Key_F5, "two-players"},
                   [window] { window->testPlay(window->document().level(), 2); });
    QAction* host = addCommand(menu, {"host", tr("&Host over the Network…"), Qt::CTRL | Qt::Key_H, "network"},
                               [window] { emit window->hostRequested(window->document().level()); });
    const auto followGame = [=] {
        const GameKind* kind = window->document().kind();
        for (QAction* action : {playTwo, host})
            action->setEnabled(kind && kind->mostPlayers > 1);
    };
    QObject::connect(&window->document(), &Document::levelChanged, playTwo, followGame);
    m_toolBar->addActions({playTwo, host});
    followGame();
    QAction* watch = addCommand(menu, {"watchSolution", tr("&Watch Solution"), Qt::Key_F6, "watch"},
                                [window] { window->watchSolution(); });
    watch->setEnabled(false);
    QObject::connect(&window->analyzer(), &Analyzer::judgementsChanged, watch, [window, watch] {
        const Judgement* judgement = window->analyzer().judgement(window->document().currentIndex());
        watch->setEnabled(judgement && judgement->isWinnable());
    });
    m_widgets.verdictBar->addButton(*watch);
    m_widgets.verdictBar->addButton(*play, "primary");
    addPlayback(menu);
}

void EditorMenus::addPlayback(QMenu& menu)
{
    RoutePlayback* playback = &m_window->insight().playback;
    menu.addSeparator();
    addCommand(menu, {"togglePlayback", tr("&Play or Pause the Route"), Qt::Key_K},
               [playback] { playback->setPlaying(!playback->isPlaying()); });
    addCommand(menu, {"tickBack", tr("One Tick &Back"), Qt::Key_Comma}, [playback] { playback->step(-1); });
    addCommand(menu, {"tickOn", tr("One Tick O&n"), Qt::Key_Period}, [playback] { playback->step(1); });
}

} // namespace tilecade
