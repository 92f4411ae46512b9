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
      m_themes(&themes), m_routeLayer({colors::good, QColor(0x6c, 0xd4, 0xff)}),
      m_trailLayer({QColor(0xe0, 0xa8, 0xff), QColor(0xff, 0xd2, 0x8a)}),
      m_shownLevel(workspace.document().currentId())
{
    setAccessibleName(tr("Level canvas"));
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    const Document* document = &workspace.document();
    const auto refresh = [this] { viewport()->update(); };
    connect(document, &Document::cellsChanged, this, refresh);
    connect(&workspace, &Workspace::changed, this, refresh);
    connect(&analyzer, &Analyzer::inspected, this, refresh);
    connect(&analyzer, &Analyzer::judgementsChanged, this, &Canvas::showRoute);
    connect(&m_routeLayer, &TrackLayer::drawn, this, refresh);
    connect(&m_trailLayer, &TrackLayer::drawn, this, refresh);
    connect(document, &Document::revisited, this, &BoardView::reveal);
    connect(document, &Document::levelChanged, this,
            [this, document] { setBoardSize(document->rows().size()); });
    connect(document, &Document::levelSwitched, this, &Canvas::showCurrentLevel);
    setBoardSize(document->rows().size());
}

Canvas::Placements Canvas::placements() const
{
    Placements all = m_placements;
    all[m_shownLevel] = placement();
    return all;
}

void Canvas::setPlacements(const Placements& placements)
{
    m_placements = placements;
    restore(m_placements[m_shownLevel]);
}

void Canvas::showCurrentLevel()
{
    m_placements[m_shownLevel] = placement();
    m_shownLevel = m_workspace->document().currentId();
    restore(m_placements[m_shownLevel]);
    setTrails({});
}

void Canvas::showRoute()
{
    const Judgement* judgement = m_analyzer->judgement(m_workspace->document().currentIndex());
    m_routeLayer.setTracks(judgement ? judgement->route : QList<Trail::Track>());
    viewport()->update();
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
    QList<Trail::Track> tracks;
    for (const Trail& trail : trails) {
        tracks.resize(std::max(tracks.size(), trail.tracks.size()));
        for (qsizetype player = 0; player < trail.tracks.size(); ++player) {
            tracks[player].lines = trail.tracks[player].lines;
            tracks[player].deaths += trail.tracks[player].deaths;
        }
    }
    m_trailLayer.setTracks(tracks);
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
    if (m_overlays.testFlag(Overlay::Route))
        m_routeLayer.paint(painter, shown, devicePixelRatioF());
    if (m_overlays.testFlag(Overlay::Trail))
        m_trailLayer.paint(painter, shown, devicePixelRatioF());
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
        overlay.rings(judgement->solution.unreached,
                      judgement->solution.verdict == Verdict::Unwinnable ? colors::bad : colors::accent);
    }
}

} // namespace tilecade
