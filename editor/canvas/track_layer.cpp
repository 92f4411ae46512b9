#include "canvas/track_layer.h"

#include "canvas/overlay_painter.h"
#include "ui/colors.h"

#include <QPainter>
#include <QtConcurrentRun>

namespace tilecade {
namespace {

/// So many points are stroked in a few milliseconds.
constexpr qsizetype pointsAtOnce = 1500;
/// A cross takes about as long as so many points.
constexpr qsizetype pointsInACross = 10;

bool isSameView(const Viewport& a, const Viewport& b)
{
    return a.size == b.size && a.cellSize == b.cellSize && a.origin == b.origin;
}

void drawTracks(OverlayPainter overlay, const QList<Trail::Track>& tracks, const QList<QColor>& lineColors,
                const std::function<bool()>& isCancelled)
{
    for (qsizetype player = 0; player < tracks.size(); ++player) {
        for (const Path& line : tracks[player].lines) {
            for (qsizetype first = 0; first < line.size() && !isCancelled(); first += pointsAtOnce)
                overlay.paths({line.mid(first, pointsAtOnce + 1)}, lineColors[player % lineColors.size()],
                              Qt::SolidLine);
        }
    }
    for (const Trail::Track& track : tracks) {
        for (const QPointF death : track.deaths)
            overlay.cross(death, colors::bad);
    }
}

} // namespace

TrackLayer::TrackLayer(QList<QColor> colors) : m_colors(std::move(colors))
{
    connect(&m_drawing, &QFutureWatcherBase::finished, this, [this] {
        if (!m_pendingView || m_drawing.isCanceled())
            return;
        m_picture = m_drawing.result();
        m_pictureView = *m_pendingView;
        m_pendingView.reset();
        emit drawn();
    });
}

TrackLayer::~TrackLayer()
{
    m_drawing.cancel();
}

void TrackLayer::setTracks(const QList<Trail::Track>& tracks)
{
    if (m_tracks.isSharedWith(tracks))
        return;
    m_tracks = tracks;
    m_drawing.cancel();
    m_pendingView.reset();
    m_picture = {};
    m_pictureView = {};
    qsizetype points = 0;
    for (const Trail::Track& track : tracks) {
        points += pointsInACross * track.deaths.size();
        for (const Path& line : track.lines)
            points += line.size();
    }
    m_isLong = points > pointsAtOnce;
}

void TrackLayer::paint(QPainter& painter, const Viewport& view, double pixelRatio)
{
    if (!m_isLong) {
        drawTracks({painter, view, pixelRatio}, m_tracks, m_colors, [] { return false; });
        return;
    }
    if (!isSameView(m_pendingView.value_or(m_pictureView), view))
        startDrawing(view, pixelRatio);
    if (!m_picture.isNull())
        painter.drawImage(view.toPixels(m_pictureView.visibleArea()), m_picture);
}

void TrackLayer::startDrawing(const Viewport& view, double pixelRatio)
{
    m_drawing.cancel();
    m_pendingView = view;
    m_drawing.setFuture(QtConcurrent::run(
        [view, pixelRatio, tracks = m_tracks, lineColors = m_colors](QPromise<QImage>& promise) {
            QImage picture(view.size, QImage::Format_ARGB32_Premultiplied);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            drawTracks({painter, view, pixelRatio}, tracks, lineColors, [&] { return promise.isCanceled(); });
            painter.end();
            promise.addResult(picture);
        }));
}

} // namespace tilecade
