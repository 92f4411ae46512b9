#include "canvas/canvas.h"

#include "canvas/findings_painter.h"
#include "canvas/held_buttons.h"
#include "canvas/overlay_painter.h"
#include "canvas/route_painter.h"
#include "contract/analysis_hooks.h"
#include "render/camera.h"
#include "render/caption_painter.h"
#include "ui/colors.h"

#include <QPainter>

namespace tilecade {

/// Below this the lines would hide the level.
constexpr int smallestGriddedCell = 12;

Canvas::Canvas(Workspace& workspace, Insight& insight, Overview& overview, ThemeLibrary& themes,
               QWidget* parent)
    : BoardView(parent), m_workspace(&workspace), m_insight(&insight), m_overview(&overview),
      m_themes(&themes), m_shownLevel(workspace.document().currentId())
{
    setAccessibleName(tr("Level canvas"));
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    const Document* document = &workspace.document();
    new HeldButtons(*document, insight.playback, *this);
    const auto refresh = [this] { viewport()->update(); };
    connect(document, &Document::cellsChanged, this, refresh);
    connect(&workspace, &Workspace::changed, this, refresh);
    connect(&insight.analyzer, &Analyzer::inspected, this, refresh);
    connect(&insight.spotlight, &Spotlight::changed, this, refresh);
    connect(&insight.spotlight, &Spotlight::routeChanged, this,
            [this] { m_routeLayer.setRoute(m_insight->spotlight.route()); });
    connect(&insight.spotlight, &Spotlight::revealRequested, this, &BoardView::reveal);
    connect(&insight.spotlight, &Spotlight::closeUpRequested, this, &BoardView::showCloseUp);
    connect(&insight.playback, &RoutePlayback::changed, this, &Canvas::followPlayback);
    connect(&m_routeLayer, &TrackLayer::drawn, this, refresh);
    connect(&m_trailLayer, &TrackLayer::drawn, this, refresh);
    connect(document, &Document::revisited, this, &BoardView::reveal);
    connect(document, &Document::levelChanged, this,
            [this, document] { setBoardSize(document->rows().size()); });
    connect(document, &Document::levelSwitched, this, &Canvas::showCurrentLevel);
    setBoardSize(document->rows().size());
    m_routeLayer.setRoute(insight.spotlight.route());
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

void Canvas::followPlayback()
{
    const RoutePlayback& playback = m_insight->playback;
    if (playback.game() && playback.hasRoute() && !m_workspace->isPressed())
        reveal(playback.game()->avatar(0).box.toAlignedRect());
    viewport()->update();
}

void Canvas::dismiss()
{
    setTrails({});
    m_insight->playback.stop();
    m_insight->spotlight.choose({});
}

const Game* Canvas::playedGame() const
{
    return m_insight->spotlight.shown().edits.isEmpty() ? m_insight->playback.game() : nullptr;
}

bool Canvas::hasOverlay(const GameKind* kind, Overlay overlay)
{
    switch (overlay) {
    case Overlay::ActorPaths: return kind && kind->actorPaths;
    case Overlay::Moves: return kind && kind->movesFrom;
    case Overlay::Reach: return kind && (kind->reachableArea || analysisHooksOf(*kind).bound);
    case Overlay::Camera: return kind && kind->traits.camera == PlayTraits::Camera::FollowsPlayer;
    default: return true;
    }
}

void Canvas::setOverlayShown(Overlay overlay, bool isShown)
{
    m_overlays.setFlag(overlay, isShown);
    m_insight->analyzer.setBoundWanted(m_overlays.testFlag(Overlay::Reach));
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
    paintInspection(painter, shown);
    const FindingsPainter findings(painter, shown, devicePixelRatioF(), m_insight->spotlight,
                                   m_overlays.testFlag(Overlay::Findings));
    findings.places();
    paintRoute(painter, shown);
    if (m_overlays.testFlag(Overlay::Trail))
        m_trailLayer.paint(painter, shown, devicePixelRatioF());
    paintSprites(painter, shown);
    findings.captions(m_isCursorShown ? std::optional(m_workspace->cursor()) : std::nullopt);
    paintGuides(painter, shown);
    paintSelection(painter, shown);
    paintCursor(painter, shown);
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
    paintDeadlyEdge(painter, view, art);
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
    if (const Game* game = playedGame()) {
        art.paintTerrain(painter, game->board(), view, 0, GridPainter::Outside::Hidden);
    } else {
        const SymbolGrid rows = Repair{m_insight->spotlight.shown().edits, {}}.appliedTo(document.rows());
        art.paintTerrain(painter, rows, view, 0, GridPainter::Outside::Hidden);
        art.paintMarkers(painter, rows, view);
    }
    painter.restore();
}

void Canvas::paintInspection(QPainter& painter, const Viewport& view) const
{
    const Document& document = m_workspace->document();
    const Inspection& inspection = m_insight->analyzer.inspection();
    OverlayPainter overlay(painter, view, devicePixelRatioF());
    if (m_overlays.testFlag(Overlay::Grid) && view.cellSize >= smallestGriddedCell)
        overlay.grid(document.rows().bounds(), m_themes->themeFor(document.level()).color(emptySymbol));
    if (!m_insight->spotlight.shown().edits.isEmpty())
        return; // The rest is about the level without the repair.
    if (m_overlays.testFlag(Overlay::Reach))
        overlay.area(inspection.reachable, colors::withAlpha(colors::good, 80));
    if (m_overlays.testFlag(Overlay::ActorPaths) && view.cellSize >= GridPainter::smallestCell) {
        overlay.paths(inspection.actorPaths, QColor(0xff, 0x8a, 0x3a), Qt::DashLine);
        overlay.guides(inspection.pieceGuides, m_themes->themeFor(document.level()),
                       m_isCursorShown ? std::optional(m_workspace->cursor()) : std::nullopt);
    }
}

void Canvas::paintRoute(QPainter& painter, const Viewport& view)
{
    const TracedRoute* route = m_insight->spotlight.route().get();
    if (!route || !m_overlays.testFlag(Overlay::Route))
        return;
    const bool standsBack = m_insight->playback.isPlaying() || !m_insight->spotlight.shown().edits.isEmpty();
    painter.setOpacity(standsBack ? 0.45 : 1);
    m_routeLayer.paint(painter, view, devicePixelRatioF());
    painter.setOpacity(1);
    const RoutePainter routePainter(painter, view, devicePixelRatioF());
    routePainter.tightMoves(*route);
    routePainter.marks(*route, m_insight->playback.position(), m_workspace->document().rows(),
                       GridPainter(m_workspace->document().level(), *m_themes));
}

void Canvas::paintSprites(QPainter& painter, const Viewport& view) const
{
    const Game* game = playedGame();
    if (!game)
        return;
    if (view.cellSize < GridPainter::smallestCell) {
        for (int player = 0; player < game->players(); ++player)
            OverlayPainter(painter, view, devicePixelRatioF())
                .halo(game->avatar(player).box.center(), routeColor(Leeway::Wide, player));
        return;
    }
    const GridPainter art(m_workspace->document().level(), *m_themes);
    std::vector<Sprite> sprites;
    game->collectSprites(view.visibleArea().adjusted(-2, -2, 2, 2), sprites);
    for (const Sprite& sprite : sprites) {
        painter.setOpacity(sprite.opacity);
        art.paintSprite(painter, sprite, view);
    }
    painter.setOpacity(1);
}

/// The lava that the game has below the level.
void Canvas::paintDeadlyEdge(QPainter& painter, const Viewport& view, const GridPainter& art) const
{
    const SymbolGrid& rows = m_workspace->document().rows();
    const QRect strip = view.toPixels(QRectF(0, rows.height(), rows.width(), 0.8)).toRect();
    const GameKind* kind = m_workspace->document().kind();
    if (!kind || !kind->surroundings || !strip.intersects({{}, view.size}))
        return;
    painter.save();
    painter.setClipRect(strip);
    art.paintTerrain(painter, rows, {{view.size.width(), strip.bottom()}, view.cellSize, view.origin}, 0,
                     GridPainter::Outside::Shown);
    QLinearGradient fade(strip.topLeft(), strip.bottomLeft());
    fade.setStops({{0.3, Qt::transparent}, {1, colors::night}});
    painter.fillRect(strip, fade);
    painter.restore();
}

void Canvas::paintGuides(QPainter& painter, const Viewport& view) const
{
    const Document& document = m_workspace->document();
    const QSizeF size = document.rows().size();
    OverlayPainter overlay(painter, view, devicePixelRatioF());
    if (m_workspace->mirroring().testFlag(Qt::Horizontal))
        overlay.paths({{{size.width() / 2, 0}, {size.width() / 2, size.height()}}}, colors::accent,
                      Qt::DashLine);
    if (m_workspace->mirroring().testFlag(Qt::Vertical))
        overlay.paths({{{0, size.height() / 2}, {size.width(), size.height() / 2}}}, colors::accent,
                      Qt::DashLine);

    if (!m_overlays.testFlag(Overlay::Camera) || !hasOverlay(document.kind(), Overlay::Camera))
        return;
    constexpr QSize usualScreen(1920, 1080);
    const QPointF player =
        playedGame() ? playedGame()->avatar(0).box.center() : middleOf(m_workspace->cursor()).toPointF();
    const QRectF seen =
        Camera().follow(usualScreen, document.rows().size(), player).visibleArea() & QRectF({}, size);
    for (const QRect& unseen : QRegion(QRect({}, view.size)).subtracted(view.toPixels(seen).toRect()))
        painter.fillRect(unseen, colors::withAlpha(colors::night, 120));
    overlay.paths({QPolygonF(seen)}, Qt::white, Qt::SolidLine);
}

void Canvas::paintSelection(QPainter& painter, const Viewport& view) const
{
    const QRect area = m_workspace->selection();
    OverlayPainter overlay(painter, view, devicePixelRatioF());
    const MovedSelection* floating = m_workspace->floatingSelection();
    if (!floating || !floating->isSparse || view.cellSize < GridPainter::smallestCell) {
        if (!area.isEmpty())
            overlay.selection(area);
        return;
    }
    const QRect inSight = area & view.visibleCells();
    QList<QPoint> cells;
    floating->cells.section(inSight.translated(-area.topLeft()))
        .forEachSymbol([&](QPoint cell, Symbol /*symbol*/) { cells.append(cell + inSight.topLeft()); });
    overlay.tint(cells, colors::withAlpha(colors::accent, 90));
    overlay.outline(cells, colors::accent, 1.5);
}

void Canvas::paintCursor(QPainter& painter, const Viewport& view) const
{
    const Document& document = m_workspace->document();
    OverlayPainter overlay(painter, view, devicePixelRatioF());

    if (!m_isCursorShown && !m_workspace->stamp())
        return;
    overlay.preview(m_workspace->preview(), document.rows(),
                    GridPainter(document.level(), *m_themes).inNewestFormat());
    const QPoint cursor = m_workspace->cursor();
    const GameKind* kind = document.kind();
    if (m_overlays.testFlag(Overlay::Moves) && kind && kind->movesFrom && !m_workspace->isPressed())
        overlay.paths(kind->movesFrom(document.level(), cursor), Qt::white, Qt::DotLine);
    overlay.frame(QRect(cursor, cursor) & document.rows().bounds(), Qt::white);
    if (const SymbolInfo* sign = SignTags::signOf(kind); sign && document.rows().at(cursor) == sign->symbol) {
        const QString text = signTextsOf(document.level().properties).value(cursor).left(longestSignText);
        paintCaption(painter, {Vector(cursor) + Vector(0.5, -0.1), text}, view, QRect({}, view.size),
                     devicePixelRatioF());
    }
}

} // namespace tilecade
