#pragma once

#include "analysis/traced_route.h"
#include "render/viewport.h"

#include <QFutureWatcher>
#include <QImage>

class QPainter;

namespace tilecade {

/// Draws a route or the trail of a test-play. A long one is drawn into a picture on a worker thread; until
/// the picture for a new view is ready, the last one is moved and scaled to fit.
class TrackLayer : public QObject {
    Q_OBJECT

public:
    TrackLayer();
    ~TrackLayer() override;

    /// With a cross at each death.
    void setTracks(const QList<Trail::Track>& tracks);
    /// May be null.
    void setRoute(const std::shared_ptr<const TracedRoute>& route);
    /// The painter works in device pixels.
    void paint(QPainter& painter, const Viewport& view, double pixelRatio);
    bool isDrawing() const { return m_pendingView.has_value(); }

signals:
    /// There is a new picture to paint.
    void drawn();

private:
    using Draw = std::function<void(QPainter&, const Viewport&, double pixelRatio,
                                    const std::function<bool()>& isCancelled)>;

    void setDrawing(Draw draw, qsizetype points);
    void startDrawing(const Viewport& view, double pixelRatio);

    /// Empty while there is nothing to draw.
    Draw m_draw;
    bool m_isLong = false;
    QImage m_picture;
    Viewport m_pictureView;
    std::optional<Viewport> m_pendingView;
    QFutureWatcher<QImage> m_drawing;
};

} // namespace tilecade
