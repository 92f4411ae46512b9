#pragma once

#include "play/effects.h"
#include "play/player_marker.h"
#include "render/camera.h"
#include "render/grid_painter.h"

#include <QGraphicsView>

namespace tilecade {

class SpriteItem;

/// Draws a running game at a cost that follows what is visible: tiles in the background, and a pool of
/// items for the sprites in sight. The scene is the window, in device pixels.
class GameView : public QGraphicsView {
    Q_OBJECT

public:
    enum class Share { Whole, Left, Right };

    /// The camera keeps the point between two players, which may be the same one, in a share of the view.
    struct Focus {
        int first;
        int second;
        Share share;
    };

    explicit GameView(ThemeLibrary& themes, QWidget* parent = nullptr);

    /// Before the first frame of a run, and after a seek.
    void reset(const LevelSchema& level);
    /// After each tick.
    void addEffects(std::span<const Event> events, int tick);
    void recentre() { m_camera.reset(); }
    /// `fraction` is how far time has gone from the game's last tick to its next. The ghost may be null.
    void present(const Game& game, const Game* ghost, double fraction, Focus focus = {0, 0, Share::Whole});

    void setCaptions(const QList<Caption>& captions) { m_captions = captions; }
    const QList<Caption>& captions() const { return m_captions; }
    void setMarkers(const QList<PlayerMarker>& markers) { m_markers = markers; }
    const Viewport& shownView() const { return m_view; }

signals:
    /// The size changed, so the picture has to be presented again.
    void resized();

protected:
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void place(size_t index, const Sprite& sprite, double fraction, double opacity);

    ThemeLibrary* m_themes;
    std::optional<GridPainter> m_art;
    PlayTraits m_traits;
    SymbolGrid m_board;
    Camera m_camera;
    Effects m_effects;
    Viewport m_view;
    double m_seconds = 0;
    std::vector<Sprite> m_sprites;
    QList<Caption> m_captions;
    QList<PlayerMarker> m_markers;
    /// The part of the view that is not hidden by the other half of a split screen.
    QRect m_ownPixels;
    /// Owned by the scene.
    std::vector<SpriteItem*> m_pool;
};

} // namespace tilecade
