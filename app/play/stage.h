#pragma once

#include "contract/play_traits.h"
#include "play/stage_frame.h"
#include "schema/level_schema.h"

#include <QWidget>

namespace tilecade {

class ArenaHud;
class GameView;
class Hud;
class RoundOverlay;
class ThemeLibrary;

/// A game with its status around it, for whoever runs it. The camera holds the players who are here, and the
/// picture splits when two of them part.
class Stage : public QWidget {
    Q_OBJECT

public:
    /// Who plays, where that is more than this computer knows.
    struct Cast {
        QStringList names = {};
        /// The one player whom the camera follows.
        std::optional<int> localPlayer = std::nullopt;

        bool isHere(int player) const { return localPlayer.value_or(player) == player; }
    };

    explicit Stage(ThemeLibrary& themes, QWidget* parent = nullptr);

    Hud& hud() const { return *m_hud; }
    ArenaHud& arenaHud() const { return *m_arenaHud; }
    const Cast& cast() const { return m_cast; }
    bool isSplit() const { return m_leftPlayer.has_value(); }

    /// Starts the level's hint, too.
    void showLevel(const LevelSchema& level, const Game& game, const QString& title, const Cast& cast);
    /// Before the first frame of another game of that level, or of another moment of it.
    void showGame(const Game& game);
    /// After each tick.
    void addEffects(std::span<const Event> events, int tick);
    void present(const StageFrame& frame);

signals:
    /// The size changed, so the picture has to be presented again.
    void resized();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void splitOrJoin(const Game& game);
    /// Points out the figures of those who are here, at the start of a round among several.
    void markPlayers(const StageFrame& frame);

    ThemeLibrary* m_themes;
    LevelSchema m_level;
    PlayTraits::Camera m_camera = PlayTraits::Camera::FollowsPlayer;
    QString m_title;
    Cast m_cast;
    GameView* m_view;
    /// Shows half of a second view of the full size, so that both share their scenery's pictures.
    QWidget* m_rightHalf;
    GameView* m_rightView;
    QWidget* m_divider;
    ArenaHud* m_arenaHud;
    Hud* m_hud;
    RoundOverlay* m_rounds;
    std::optional<int> m_leftPlayer;
};

} // namespace tilecade
