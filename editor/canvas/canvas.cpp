#include "canvas/canvas.h"

#include "canvas/overlay_painter.h"
#include "ui/colors.h"

#include <QPainter>

namespace tilecade {

/// Below this the lines would hide the level.
constexpr int smallestGriddedCell = 12;

Canvas::Canvas(Workspace& workspace, const Analyzer& analyzer, Overview& overview, ThemeLibrary& themes,
               QWidget* parent)
    : BoardView(parent), m_workspace(&workspace), m_analyzer(&analyzer), m_overview(&overview),
      m_themes(&themes)
{
    setAccessibleName(tr("Level canvas"));
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    const Document* document = &workspace.document();
    const auto refresh = [this] { viewport()->update(); };
    connect(document, &Document::cellsChanged, this, refresh);
    connect(&workspace, &Workspace::changed, this, refresh);
    connect(&analyzer, &Analyzer::inspected, this, refresh);
    connect(&analyzer, &Analyzer::judgementsChanged, this, refresh);
    connect(document, &Document::revisited, this, &BoardView::reveal);
    connect(document, &Document::levelChanged, this,
            [this, document] { setBoardSize(document->rows().size()); });
    connect(document, &Document::levelSwitched, this, [this] {
        m_trails.clear();
        fit();
    });
    setBoardSize(document->rows().size());
}

bool Canvas::hasOverlay(const GameKind* kind, Overlay overlay)
{
    switch (overlay) {
    case Overlay::ActorPaths: return kind && kind->actorPaths;
    case Overlay::Moves: return kind && kind->movesFrom;
    case Overlay::Reach: return kind && kind->reachableArea;
    default: return true;
    }
}

void Canvas::setOverlayShown(Overlay overlay, bool isShown)
{
    m_overlays.setFlag(overlay, isShown);
    viewport()->update();
}

void Canvas::setCursorShown(bool isShown)
{
    if (std::exchange(m_isCursorShown, isShown) != isShown)
        viewport()->update();
}

void Canvas::setTrails(const QList<Trail>& trails)
{
    m_trails = trails;
    viewport()->update();
}

void Canvas::paintEvent(QPaintEvent* /*event*/)
{
    const Document& document = m_workspace->document();
    const Viewport shown = view();
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colors::night);
    if (document.rows().height() == 0 && document.kind() && document.kind()->generate) {
        painter.drawText(viewport()->rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("This level has no rows, so every game gets a new field, made from its "
                            "properties.\n\nPress Generate for a field to paint on."));
        return;
    }
    painter.scale(1 / devicePixelRatioF(), 1 / devicePixelRatioF());
    paintLevel(painter, shown);

    OverlayPainter overlay(painter, shown, devicePixelRatioF());
    const GridPainter art(document.level(), *m_themes);
    if (m_overlays.testFlag(Overlay::Grid) && shown.cellSize >= smallestGriddedCell)
        overlay.grid(document.rows().bounds(), art.theme().color(emptySymbol));
    paintFindings(overlay);
    if (!m_workspace->selection().isEmpty())
        overlay.selection(m_workspace->selection());
    if (!m_isCursorShown && !m_workspace->stamp())
        return;
    overlay.preview(m_workspace->preview(), document.rows(), art);
    const QPoint cursor = m_workspace->cursor();
    const GameKind* kind = document.kind();
    if (m_overlays.testFlag(Overlay::Moves) && kind && kind->movesFrom && !m_workspace->isPressed())
        overlay.paths(kind->movesFrom(document.level(), cursor), Qt::white, Qt::DotLine);
    overlay.frame(QRect(cursor, cursor) & document.rows().bounds(), Qt::white);
}

void Canvas::paintLevel(QPainter& painter, const Viewport& view)
{
    const Document& document = m_workspace->document();
    const QRect cells = view.visibleCells() & document.rows().bounds();
    if (cells.isEmpty())
        return;
    if (view.cellSize < GridPainter::smallestCell) {
        painter.drawImage(view.toPixels(QRectF(cells)), m_overview->image(), cells);
        return;
    }
    const GridPainter art(document.level(), *m_themes);
    painter.save();
    painter.setClipRect(view.toPixels(QRectF(cells)).toRect());
    // The scenery fills the level where that is smaller than the canvas. Its size must not follow a pan,
    // since each new size is drawn from the vectors.
    const QRect level = view.toPixels(QRectF(document.rows().bounds())).toRect();
    const QSize size = level.size().boundedTo(view.size);
    const QPoint corner(std::clamp(0, level.left(), level.right() + 1 - size.width()),
                        std::clamp(0, level.top(), level.bottom() + 1 - size.height()));
    painter.translate(corner);
    art.theme().paintBackdrop(painter, {size, view.cellSize, view.origin - corner}, document.rows().size());
    painter.translate(-corner);
    art.paintTerrain(painter, document.rows(), view, 0, GridPainter::Outside::Hidden);
    art.paintMarkers(painter, document.rows(), view);
    painter.restore();
}

void Canvas::paintFindings(OverlayPainter& overlay) const
{
    const Inspection& inspection = m_analyzer->inspection();
    if (m_overlays.testFlag(Overlay::Reach))
        overlay.area(inspection.reachable, colors::withAlpha(colors::good, 80));
    if (m_overlays.testFlag(Overlay::ActorPaths) && view().cellSize >= GridPainter::smallestCell)
        overlay.paths(inspection.actorPaths, QColor(0xff, 0x8a, 0x3a), Qt::DashLine);
    if (const Judgement* judgement = m_analyzer->judgement(m_workspace->document().currentIndex())) {
        if (m_overlays.testFlag(Overlay::Route))
            overlay.paths({judgement->route}, colors::good, Qt::SolidLine);
        overlay.rings(judgement->solution.unreached,
                      judgement->solution.verdict == Verdict::Unwinnable ? colors::bad : colors::accent);
    }
    if (!m_overlays.testFlag(Overlay::Trail) || m_trails.isEmpty())
        return;
    overlay.paths({m_trails.last().path}, QColor(0xe0, 0xa8, 0xff), Qt::SolidLine);
    for (const Trail& trail : m_trails) {
        if (trail.end == Status::Lost)
            overlay.cross(trail.path.last(), colors::bad);
    }
}

} // namespace tilecade
