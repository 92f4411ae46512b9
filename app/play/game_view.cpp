#include "play/game_view.h"

#include "contract/registry.h"
#include "play/arcade_panel.h"
#include "play/arena_hud.h"
#include "play/hud.h"
#include "render/caption_painter.h"
#include "ui/colors.h"

#include <QGraphicsItem>

namespace tilecade {

class SpriteItem : public QGraphicsItem {
public:
    void setImage(const QImage& image)
    {
        if (image.size() != m_image.size())
            prepareGeometryChange();
        m_image = image;
    }

    QRectF boundingRect() const override { return m_image.rect(); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override
    {
        painter->drawImage(0, 0, m_image);
    }

private:
    QImage m_image;
};

namespace {

constexpr double ghostOpacity = 0.38;

/// Between where the sprite was a tick ago and where it is now.
QRectF boxBetweenTicks(const Sprite& sprite, double fraction)
{
    return sprite.box.translated((sprite.motion * (fraction - 1)).toPointF());
}

/// Taken from the feet, so that crouching does not move the camera.
QPointF placeOf(const Sprite& sprite, double fraction)
{
    const QRectF box = boxBetweenTicks(sprite, fraction);
    return {box.center().x(), box.bottom() - 0.75};
}

/// What the HUD would hide of the board, in logical pixels. A level that scrolls may pass under the plates.
QMargins roomForHud(const PlayTraits& traits)
{
    if (traits.hud == PlayTraits::Hud::Standings)
        return {ArenaHud::sideWidth, 0, ArenaHud::sideWidth, 0};
    if (traits.hud == PlayTraits::Hud::ScorePanel)
        return {0, 0, ArcadePanel::sideWidth, 0};
    if (traits.hud == PlayTraits::Hud::Overlay && traits.camera == PlayTraits::Camera::ShowsBoard)
        return {0, Hud::topHeight, 0, 0};
    return {};
}

} // namespace

GameView::GameView(ThemeLibrary& themes, QWidget* parent) : QGraphicsView(parent), m_themes(&themes)
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setViewportUpdateMode(NoViewportUpdate);
    setOptimizationFlag(DontSavePainterState);
    setInteractive(false);
    setAcceptDrops(false);
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setSceneRect(0, 0, 1, 1); // Never larger than the view, so that it has nothing to scroll.
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
}

void GameView::reset(const LevelSchema& level)
{
    m_art.emplace(level, *m_themes);
    m_traits = traitsOf(level);
    m_camera.reset();
    m_effects.clear();
}

void GameView::addEffects(std::span<const Event> events, int tick)
{
    if (m_themes->isCalm())
        return;
    for (const Event& event : events)
        m_effects.add(event, tick * tickSeconds);
}

void GameView::present(const Game& game, const Game* ghost, double fraction, Focus focus)
{
    const double ratio = devicePixelRatioF();
    setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    m_board = game.board();
    m_seconds = (game.tick() + fraction) * tickSeconds;
    const QSize size = devicePixelsOf(viewport()->size(), ratio);
    const QMargins covered = roomForHud(m_traits) * ratio;
    const QSize room = size.shrunkBy(covered);
    const QPointF between =
        (placeOf(game.avatar(focus.first), fraction) + placeOf(game.avatar(focus.second), fraction)) / 2;
    m_view = m_camera.follow(room, m_board.size(), between, m_traits, focus.share == Share::Whole ? 1 : 0.5);
    m_view.size = size;
    m_view.origin += QPoint(focus.share == Share::Right ? size.width() / 2 : covered.left(), covered.top());
    m_view.origin += (m_effects.shake(m_seconds) * m_view.cellSize).toPoint();

    m_sprites.clear();
    for (int player = 0; ghost && player < ghost->players(); ++player)
        m_sprites.push_back(ghost->avatar(player));
    const size_t ghosts = m_sprites.size();
    game.collectSprites(m_view.visibleArea().adjusted(-2, -2, 2, 2), m_sprites);
    for (size_t index = 0; index < m_sprites.size(); ++index)
        place(index, m_sprites[index], fraction, index < ghosts ? ghostOpacity : 1);
    for (size_t index = m_sprites.size(); index < m_pool.size(); ++index)
        m_pool[index]->hide();

    m_ownPixels = {focus.share == Share::Right ? size.width() / 2 : 0, 0,
                   focus.share == Share::Whole ? size.width() : size.width() / 2, size.height()};
    viewport()->update();
}

void GameView::place(size_t index, const Sprite& sprite, double fraction, double opacity)
{
    if (!m_art)
        return;
    if (index == m_pool.size())
        scene()->addItem(m_pool.emplace_back(new SpriteItem));
    const Picture picture =
        m_art->theme().spritePicture(sprite, m_themes->isCalm() && sprite.pose == Pose::Idle ? 0 : m_seconds,
                                     static_cast<int>(m_view.cellSize));
    SpriteItem& item = *m_pool[index];
    item.setImage(picture.image);
    item.setPos(m_view.toPixels(boxBetweenTicks(sprite, fraction).topLeft()).toPoint() + picture.offset);
    item.setOpacity(opacity * sprite.opacity);
    item.show();
}

void GameView::drawBackground(QPainter* painter, const QRectF& /*area*/)
{
    if (!m_art)
        return;
    const bool isCalm = m_themes->isCalm();
    const bool scrolls = m_traits.camera == PlayTraits::Camera::FollowsPlayer;
    if (isCalm && scrolls) // The scenery stands still.
        m_art->theme().paintBackdrop(*painter, {m_view.size, 1, {}}, {0, 0});
    else
        m_art->theme().paintBackdrop(*painter, m_view, m_board.size());
    m_art->paintTerrain(*painter, m_board, m_view, isCalm ? 0 : m_seconds, GridPainter::Outside::Shown);
    if (!scrolls)
        return;
    // Dusk around the level, so that the level itself stands out.
    const QRect field = m_view.toPixels(QRectF(0, 0, m_board.width(), m_board.height() + 1)).toRect();
    for (const QRect& outside : QRegion(QRect({}, m_view.size)).subtracted(field))
        painter->fillRect(outside, colors::withAlpha(colors::night, 110));
}

void GameView::drawForeground(QPainter* painter, const QRectF& /*area*/)
{
    m_effects.paint(*painter, m_view, m_seconds);
    for (const PlayerMarker& marker : std::as_const(m_markers))
        marker.paint(*painter, m_view);
    for (const Caption& caption : std::as_const(m_captions)) {
        if (m_view.visibleArea().adjusted(0, -2, 0, 0).contains(caption.at.toPointF()))
            paintCaption(*painter, caption, m_view,
                         m_ownPixels.adjusted(0, qRound(Hud::topHeight * devicePixelRatioF()), 0, 0),
                         devicePixelRatioF());
    }
}

void GameView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    emit resized();
}

} // namespace tilecade
