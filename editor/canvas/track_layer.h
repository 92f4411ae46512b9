#pragma once

#include "render/viewport.h"
#include "replay/replay.h"

#include <QColor>
#include <QFutureWatcher>
#include <QImage>

class QPainter;

namespace tilecade {

/// Draws the players' ways through a level, with a cross at each death. Long ones are drawn into a picture on
/// a worker thread; until the picture for a new view is ready, the last one is moved and scaled to fit.
class TrackLayer : public QObject {
    Q_OBJECT

public:
    /// The players take the colours in turn.
    explicit TrackLayer(QList<QColor> colors);
    ~TrackLayer() override;

    void setTracks(const QList<Trail::Track>& tracks);
    /// The painter works in device pixels.
    void paint(QPainter& painter, const Viewport& view, double pixelRatio);
    bool isDrawing() const { return m_pendingView.has_value(); }

signals:
    /// There is a new picture to paint.
    void drawn();

private:
    void startDrawing(const Viewport& view, double pixelRatio);

    QList<QColor> m_colors;
    QList<Trail::Track> m_tracks;
    bool m_isLong = false;
    QImage m_picture;
    Viewport m_pictureView;
    std::optional<Viewport> m_pendingView;
    QFutureWatcher<QImage> m_drawing;
};

} // namespace tilecade
