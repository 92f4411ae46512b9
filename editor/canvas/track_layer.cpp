#include "canvas/track_layer.h"

#include "canvas/overlay_painter.h"
#include "canvas/route_painter.h"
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

void drawTracks(OverlayPainter overlay, const QList<Trail::Track>& tracks,
                const std::function<bool()>& isCancelled)
{
    constexpr std::array lineColors{QColor(0xe0, 0xa8, 0xff), QColor(0xff, 0xd2, 0x8a)};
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

TrackLayer::TrackLayer()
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
    qsizetype points = 0;
    for (const Trail::Track& track : tracks) {
        points += pointsInACross * track.deaths.size();
        for (const Path& line : track.lines)
            points += line.size();
    }
    setDrawing(
        [tracks](QPainter& painter, const Viewport& view, double pixelRatio, const auto& isCancelled) {
            drawTracks({painter, view, pixelRatio}, tracks, isCancelled);
        },
        points);
}

void TrackLayer::setRoute(const std::shared_ptr<const TracedRoute>& route)
{
    if (!route) {
        setDrawing({}, 0);
        return;
    }
    setDrawing(
        [route](QPainter& painter, const Viewport& view, double pixelRatio, const auto& isCancelled) {
            RoutePainter(painter, view, pixelRatio).lines(*route, isCancelled);
        },
        route->stretches.isEmpty() ? 0 : qsizetype{route->run.ticks()} * route->run.players());
}

void TrackLayer::setDrawing(Draw draw, qsizetype points)
{
    m_draw = std::move(draw);
    m_isLong = points > pointsAtOnce;
    m_drawing.cancel();
    m_pendingView.reset();
    m_picture = {};
    m_pictureView = {};
}

void TrackLayer::paint(QPainter& painter, const Viewport& view, double pixelRatio)
{
    if (!m_isLong) {
        if (m_draw)
            m_draw(painter, view, pixelRatio, [] { return false; });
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
    m_drawing.setFuture(QtConcurrent::run([view, pixelRatio, draw = m_draw](QPromise<QImage>& promise) {
        QImage picture(view.size, QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        draw(painter, view, pixelRatio, [&] { return promise.isCanceled(); });
        painter.end();
        promise.addResult(picture);
    }));
}

} // namespace tilecade
