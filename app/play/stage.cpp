#include "play/stage.h"

#include "contract/registry.h"
#include "play/arena_hud.h"
#include "play/game_view.h"
#include "play/hud.h"
#include "play/round_overlay.h"

namespace tilecade {

namespace {

/// Shares of the view that may lie between two players. The gap keeps the split from flickering.
constexpr double splitDistance = 0.56;
constexpr double joinDistance = 0.4;
constexpr int dividerWidth = 6;
constexpr int markerTicks = 2 * ticksPerSecond;

} // namespace

Stage::Stage(ThemeLibrary& themes, QWidget* parent)
    : QWidget(parent), m_themes(&themes), m_view(new GameView(themes, this)), m_rightHalf(new QWidget(this)),
      m_rightView(new GameView(themes, m_rightHalf)), m_divider(new QWidget(m_rightHalf)),
      m_arenaHud(new ArenaHud(this)), m_hud(new Hud(this)), m_rounds(new RoundOverlay(themes, this))
{
    m_divider->setObjectName("divider");
    m_divider->setAttribute(Qt::WA_StyledBackground);
    m_rightHalf->hide();
    connect(m_view, &GameView::resized, this, &Stage::resized);
}

void Stage::showLevel(const LevelSchema& level, const Game& game, const QString& title, const Cast& cast)
{
    m_level = level;
    m_camera = traitsOf(level).camera;
    m_title = title;
    m_cast = cast;
    m_hud->showLevel(level, game, title, *m_themes);
    showGame(game);
}

void Stage::showGame(const Game& game)
{
    m_arenaHud->showLevel(m_level, game, m_title, *m_themes, m_cast.names);
    m_rounds->showLevel(m_level, m_cast.names);
    m_view->reset(m_level);
    m_rightView->reset(m_level);
    m_leftPlayer.reset();
}

void Stage::addEffects(std::span<const Event> events, int tick)
{
    m_view->addEffects(events, tick);
    m_rightView->addEffects(events, tick);
}

void Stage::splitOrJoin(const Game& game)
{
    const QPointF apart = game.avatar(1).box.center() - game.avatar(0).box.center();
    const QSizeF view = m_view->shownView().visibleArea().size();
    const double limit = isSplit() ? joinDistance : splitDistance;
    // Along an axis that is in sight from end to end, they cannot part.
    const bool areApart =
        (game.board().width() > view.width() && std::abs(apart.x()) > limit * view.width()) ||
        (game.board().height() > view.height() && std::abs(apart.y()) > limit * view.height());
    if (areApart == isSplit() || view.isEmpty())
        return;
    const int leftmost = apart.x() >= 0 ? 0 : 1;
    m_leftPlayer = areApart ? std::optional(leftmost) : std::nullopt;
    m_view->recentre();
    m_rightView->recentre();
}

void Stage::markPlayers(const StageFrame& frame)
{
    const Game& game = frame.game;
    QList<PlayerMarker> markers;
    if (game.roundTicks() < markerTicks && !frame.isWatched && game.standings().size() > 1) {
        for (int player = 0; player < game.players(); ++player) {
            const bool isOnlyOne = game.players() == 1 || m_cast.localPlayer;
            if (m_cast.isHere(player))
                markers.append(
                    {game.avatar(player).box, isOnlyOne ? tr("You") : QString::number(player + 1)});
        }
    }
    m_view->setMarkers(markers);
}

void Stage::present(const StageFrame& frame)
{
    markPlayers(frame);
    using Share = GameView::Share;
    const bool holdsTwo =
        frame.game.players() == 2 && !m_cast.localPlayer && m_camera == PlayTraits::Camera::FollowsPlayer;
    if (holdsTwo)
        splitOrJoin(frame.game);
    m_view->setCaptions(frame.captions);
    if (m_leftPlayer) {
        m_rightView->setCaptions(frame.captions);
        m_view->present(frame.game, frame.ghost, frame.fraction, {*m_leftPlayer, *m_leftPlayer, Share::Left});
        m_rightView->present(frame.game, frame.ghost, frame.fraction,
                             {1 - *m_leftPlayer, 1 - *m_leftPlayer, Share::Right});
    } else {
        const int player = m_cast.localPlayer.value_or(0);
        m_view->present(frame.game, frame.ghost, frame.fraction,
                        {player, holdsTwo ? 1 : player, Share::Whole});
    }
    m_rightHalf->setVisible(isSplit());
    m_hud->showState(frame);
    m_arenaHud->showState(frame);
    m_rounds->showState(frame);
}

void Stage::resizeEvent(QResizeEvent* /*event*/)
{
    m_rightHalf->setGeometry(rect().adjusted(width() / 2, 0, 0, 0));
    m_rightView->setGeometry(rect().translated(-width() / 2, 0));
    m_divider->setGeometry(0, 0, dividerWidth, height());
    for (QWidget* layer : std::initializer_list<QWidget*>{m_arenaHud, m_hud, m_rounds, m_view})
        layer->setGeometry(rect());
}

} // namespace tilecade
