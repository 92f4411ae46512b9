#include "window/editor_window.h"

#include "canvas/canvas_input.h"
#include "canvas/sign_field.h"
#include "contract/level_check.h"
#include "contract/shared_options.h"
#include "panels/difficulty_curve.h"
#include "panels/findings_panel.h"
#include "panels/minimap.h"
#include "panels/pack_panel.h"
#include "panels/palette_panel.h"
#include "panels/playback_bar.h"
#include "panels/problems_panel.h"
#include "panels/properties_form.h"
#include "panels/text_view.h"
#include "panels/verdict_bar.h"
#include "sharing/pack_formats.h"
#include "ui/progress_wait.h"
#include "ui/widgets.h"
#include "window/drag_guard.h"
#include "window/editor_menus.h"
#include "window/editor_panel.h"
#include "window/editor_status.h"
#include "window/format_dialog.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenuBar>
#include <QSettings>
#include <QToolBar>
#include <QVBoxLayout>

namespace tilecade {
namespace {

constexpr int panelLayoutVersion = 2;

QList<QAction*> overlayToggles(const QObject& window)
{
    QList<QAction*> toggles = window.findChildren<QAction*>();
    toggles.removeIf([](const QAction* action) { return !action->objectName().startsWith(u"show"); });
    return toggles;
}

} // namespace

EditorWindow::EditorWindow(ThemeLibrary& themes, const EditorFolders& folders, QWidget* parent)
    : QMainWindow(parent), m_themes(&themes), m_overview(m_document, themes),
      m_files(m_document, folders.levels, *this), m_autosave(m_document, m_files, folders.recovery),
      m_stamps(folders.stampsFile)
{
    setWindowFlag(Qt::Window, false);
    setContextMenuPolicy(Qt::NoContextMenu);
    resize(1280, 760); // The panels' first sizes are shares of this.
    createWidgets();
    connect(&m_files, &DocumentFiles::originChanged, this, &EditorWindow::titleChanged);
    connect(&m_files, &DocumentFiles::opened, this, [this](const TilePictures& tilePictures) {
        m_tilePictures = tilePictures;
        mapSymbols(MapOffer::ForUnknownSymbols);
    });
    connect(&m_files, &DocumentFiles::originChanged, this, [this] { m_tilePictures.clear(); });
    // Queued, so that the press is over before the dialog takes the mouse.
    connect(
        &m_workspace, &Workspace::formatRaiseRequested, this,
        [this](const Pointer& pointer) {
            if (!m_document.kind() || !m_document.kind()->laterFormat ||
                !offerNewestFormat(m_document, *m_themes, *this))
                return;
            m_workspace.press(pointer);
            m_workspace.release(pointer);
        },
        Qt::QueuedConnection);
    connect(&m_document.undoStack(), &QUndoStack::cleanChanged, this, &EditorWindow::titleChanged);
}

void EditorWindow::createWidgets()
{
    m_canvas = new Canvas(m_workspace, m_insight, m_overview, *m_themes);
    m_verdictBar = new VerdictBar(m_document, m_insight.analyzer);
    m_status = new EditorStatus(m_workspace, *m_canvas);
    new CanvasInput(*m_canvas, m_workspace);
    new SignField(m_workspace, *m_canvas);
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_verdictBar);
    layout->addWidget(m_canvas, 1);
    layout->addWidget(new PlaybackBar(m_insight));
    setCentralWidget(centre);
    setStatusBar(m_status);
    setFocusProxy(m_canvas);
    createPanels(*m_themes);
    EditorMenus::build(*this, {m_status, m_verdictBar, m_palette, m_packPanel});
    new DragGuard(m_workspace, *m_canvas, m_packPanel->list());

    connect(m_verdictBar, &VerdictBar::badgeClicked, m_findings, &EditorPanel::bringToFront);
    connect(&m_tracer, &TestPlayTracer::traced, m_canvas, &Canvas::setTrails);
    connect(&m_tracer, &TestPlayTracer::progressChanged, m_status, &EditorStatus::showProgress);
    connect(&m_tracer, &TestPlayTracer::message, m_status, &EditorStatus::announce);
    connect(&m_files, &DocumentFiles::message, m_status, &EditorStatus::announce);
    connect(&m_autosave, &Autosave::failed, m_status, &EditorStatus::announce);
}

EditorWindow::~EditorWindow()
{
    // The widgets point to members, which would otherwise go first.
    hide();
    deleteWidgets();
}

void EditorWindow::deleteWidgets()
{
    qDeleteAll(actions());
    delete menuBar();
    qDeleteAll(findChildren<QToolBar*>());
    qDeleteAll(findChildren<QDockWidget*>());
    delete m_status;
    delete takeCentralWidget();
}

void EditorWindow::rebuild()
{
    const QByteArray layout = saveState(panelLayoutVersion);
    QSet<QString> shown;
    for (const QAction* toggle : overlayToggles(*this)) {
        if (toggle->isChecked())
            shown.insert(toggle->objectName());
    }
    // Widgets added to a shown window appear later, and the panels would take the canvas's room.
    const bool wasHidden = isHidden();
    hide();
    const Canvas::Placements placements = m_canvas->placements();
    deleteWidgets();
    createWidgets();
    m_canvas->setPlacements(placements);
    restoreState(layout, panelLayoutVersion);
    for (QAction* toggle : overlayToggles(*this))
        toggle->setChecked(shown.contains(toggle->objectName()));
    m_insight.analyzer.startOver();
    emit m_document.levelSwitched();
    emit m_document.levelChanged();
    setHidden(wasHidden);
}

EditorPanel* EditorWindow::addPanel(Qt::DockWidgetArea area, const char* name, const QString& title,
                                    QWidget* panel)
{
    auto* dock = new EditorPanel(*this, title, panel);
    dock->setObjectName(name);
    dock->setMinimumWidth(area == Qt::LeftDockWidgetArea ? 226 : 240);
    addDockWidget(area, dock);
    return dock;
}

void EditorWindow::createPanels(ThemeLibrary& themes)
{
    m_palette = new PalettePanel(m_workspace, themes);
    m_packPanel = new PackPanel(m_document, m_insight.analyzer, themes);
    auto* problems = new ProblemsPanel(m_document, m_insight.analyzer);
    auto* text = new TextView(m_document);
    connect(m_packPanel, &PackPanel::failed, m_status, &EditorStatus::announce);
    connect(m_packPanel, &PackPanel::pasteRequested, this,
            [this] { insertLevelsFrom(QGuiApplication::clipboard()->text().toUtf8()); });
    connect(text, &TextView::failed, m_status, &EditorStatus::announce);
    connect(problems, &ProblemsPanel::cellChosen, this, &EditorWindow::goToCell);
    connect(&m_files, &DocumentFiles::originChanged, problems, &ProblemsPanel::setFileNotes);

    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QDockWidget* palette = addPanel(Qt::LeftDockWidgetArea, "palettePanel", tr("Palette"), m_palette);
    QDockWidget* levels = addPanel(Qt::LeftDockWidgetArea, "levelsPanel", tr("Levels"), m_packPanel);
    m_findings =
        addPanel(Qt::RightDockWidgetArea, "findingsPanel", tr("Findings"), new FindingsPanel(m_insight));
    QDockWidget* form = addPanel(Qt::RightDockWidgetArea, "propertiesPanel", tr("Properties"),
                                 new PropertiesForm(m_document));
    QDockWidget* map = addPanel(Qt::RightDockWidgetArea, "minimapPanel", tr("Minimap"),
                                new Minimap(m_document, m_overview, *m_canvas));
    QDockWidget* list = addPanel(Qt::RightDockWidgetArea, "problemsPanel", tr("Problems"), problems);
    addPanel(Qt::BottomDockWidgetArea, "textPanel", tr("Rows as Text"), text)->hide();
    addPanel(Qt::BottomDockWidgetArea, "curvePanel", tr("Difficulty Curve"),
             new DifficultyCurve(m_document, m_insight.analyzer))
        ->hide();
    connect(m_packPanel, &PackPanel::showRequested, levels, &QWidget::show);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setDocumentMode(true);
    tabifyDockWidget(m_findings, form);
    m_findings->raise();
    resizeDocks({palette, m_findings}, {palette->minimumWidth(), 290}, Qt::Horizontal);
    resizeDocks({palette, levels, m_findings, map, list}, {400, 280, 470, 100, 110}, Qt::Vertical);
}

void EditorWindow::showFindings()
{
    m_findings->bringToFront();
    m_findings->widget()->setFocus();
}

QString EditorWindow::title() const
{
    return (m_document.isModified() ? "*" : "") + m_files.displayName();
}

void EditorWindow::goToCell(QPoint cell)
{
    m_workspace.hover({cell});
    m_workspace.setSelection({cell, cell});
    m_canvas->reveal({cell, cell});
    m_canvas->setFocus();
}

void EditorWindow::testPlay(const LevelSchema& level, int players)
{
    if (const std::optional<Problem> error = firstError(checkLevel(level))) {
        m_status->announce(tr("Cannot test-play. %1").arg(error->message));
        return;
    }
    m_autosave.flush();
    emit testPlayRequested(level, players);
}

void EditorWindow::testPlayFromCursor()
{
    LevelSchema level = m_document.level();
    const Symbol start =
        m_document.kind() ? m_document.kind()->startSymbol().value_or(emptySymbol) : emptySymbol;
    const QPoint cell = m_workspace.cursor();
    const int players = fewestPlayers(level);
    // A second player without a start of its own begins beside the first.
    const auto isReplaced = [&](Symbol symbol) {
        return symbol == start || (players > 1 && m_workspace.isStart(symbol));
    };
    if (start != emptySymbol && level.rows.contains(cell)) {
        if (const Symbol there = level.rows.at(cell); there != emptySymbol && !isReplaced(there)) {
            m_status->announce(tr("Point at an empty cell to test-play from there."));
            return;
        }
        m_document.rows().forEachSymbol([&](QPoint old, Symbol symbol) {
            if (isReplaced(symbol) || m_document.kind()->startOfChainWith(symbol))
                level.rows.set(old, emptySymbol);
        });
        level.rows.set(cell, start);
    }
    testPlay(level, players);
}

void EditorWindow::mapSymbols(MapOffer when)
{
    const Pack pack = m_document.pack();
    if (const std::optional<Pack> mapped =
            offerToMapSymbols(pack, when, tr("Apply"), *m_themes, *this, m_tilePictures))
        m_document.replacePack(*mapped, tr("Symbol Mapping"));
}

bool EditorWindow::pasteLevels(const QByteArray& bytes)
{
    if (!isPacked(bytes))
        return false;
    insertLevelsFrom(bytes);
    return true;
}

void EditorWindow::insertLevelsFrom(const QByteArray& bytes)
{
    const Result<OpenedPack> pack = resultWithProgress(*this, tr("Reading the clipboard…"),
                                                       [&] { return openPack(bytes, tr("Clipboard")); });
    const Result<> added =
        pack ? m_document.insertLevels(m_document.currentIndex() + 1, pack->levels, tr("Paste Levels"))
             : Failure{pack.error()};
    if (added)
        m_status->announce(tr("Pasted %n level(s)", nullptr, static_cast<int>(pack->levels.size())));
    else
        showError(this, added.error());
}

void EditorWindow::watchSolution()
{
    const Judgement* judgement = m_insight.spotlight.judgement();
    if (!judgement || !judgement->isWinnable())
        return;
    const Replay run = m_insight.spotlight.route() ? m_insight.spotlight.route()->run : judgement->proof();
    m_autosave.flush();
    emit watchRequested({m_document.level(), run.seed, run.scripts});
}

void EditorWindow::showTestPlay(const QList<Replay>& runs)
{
    m_canvas->setTrails({});
    m_tracer.trace(runs);
}

void EditorWindow::saveSettings(QSettings& settings) const
{
    settings.setValue("editor/panels", saveState(panelLayoutVersion));
    for (const QAction* toggle : overlayToggles(*this))
        settings.setValue("editor/" + toggle->objectName(), toggle->isChecked());
}

void EditorWindow::restoreSettings(const QSettings& settings)
{
    restoreState(settings.value("editor/panels").toByteArray(), panelLayoutVersion);
    for (QAction* toggle : overlayToggles(*this))
        toggle->setChecked(settings.value("editor/" + toggle->objectName(), toggle->isChecked()).toBool());
}

void EditorWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        m_canvas->setFocus();
}

void EditorWindow::showEvent(QShowEvent* /*event*/)
{
    m_insight.analyzer.setActive(true);
    QMetaObject::invokeMethod(&m_files, &DocumentFiles::checkForOutsideChange, Qt::QueuedConnection);
}

void EditorWindow::hideEvent(QHideEvent* /*event*/)
{
    m_insight.playback.stop();
    m_insight.analyzer.setActive(false);
}

} // namespace tilecade
