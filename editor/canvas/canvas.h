#pragma once

#include "analysis/insight.h"
#include "canvas/board_view.h"
#include "canvas/overview.h"
#include "canvas/track_layer.h"
#include "render/grid_painter.h"
#include "tools/workspace.h"

namespace tilecade {

enum class Overlay {
    Grid = 1,
    ActorPaths = 2,
    Moves = 4,
    Route = 8,
    Reach = 16,
    Trail = 32,
    Findings = 64,
    Camera = 128
};

/// Shows the current level and what is known about it. CanvasInput makes it editable.
class Canvas : public BoardView {
    Q_OBJECT

public:
    using Placements = std::map<LevelId, Placement>;

    Canvas(Workspace& workspace, Insight& insight, Overview& overview, ThemeLibrary& themes,
           QWidget* parent = nullptr);

    static bool hasOverlay(const GameKind* kind, Overlay overlay);
    void setOverlayShown(Overlay overlay, bool isShown);
    /// The cursor and the tool's preview are hidden while the mouse is elsewhere and no key moves them.
    void setCursorShown(bool isShown);
    bool isCursorShown() const { return m_isCursorShown; }

    /// The runs of the last test-play, oldest first: the path of the last and every place of death are drawn.
    const QList<Trail>& trails() const { return m_trails; }
    void setTrails(const QList<Trail>& trails);
    /// Puts away the trails, the playback and the chosen finding.
    void dismiss();
    /// The picture of a long route or trail is still being made.
    bool isDrawing() const { return m_routeLayer.isDrawing() || m_trailLayer.isDrawing(); }

    /// How each level was last looked at. A deleted level keeps its entry, since Undo can bring it back.
    Placements placements() const;
    void setPlacements(const Placements& placements);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintLevel(QPainter& painter, const Viewport& view);
    void paintInspection(QPainter& painter, const Viewport& view) const;
    void paintRoute(QPainter& painter, const Viewport& view);
    void paintSprites(QPainter& painter, const Viewport& view) const;
    void paintSelection(QPainter& painter, const Viewport& view) const;
    void paintGuides(QPainter& painter, const Viewport& view) const;
    void paintDeadlyEdge(QPainter& painter, const Viewport& view, const GridPainter& art) const;
    void paintCursor(QPainter& painter, const Viewport& view) const;
    /// Null unless a run is being played back, and while a repair is previewed.
    const Game* playedGame() const;
    void showCurrentLevel();
    void followPlayback();

    Workspace* m_workspace;
    Insight* m_insight;
    Overview* m_overview;
    ThemeLibrary* m_themes;
    QFlags<Overlay> m_overlays;
    bool m_isCursorShown = false;
    QList<Trail> m_trails;
    TrackLayer m_routeLayer;
    TrackLayer m_trailLayer;
    LevelId m_shownLevel;
    Placements m_placements;
};

} // namespace tilecade
