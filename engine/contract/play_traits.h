#pragma once

namespace tilecade {

/// How the shared screens present a game. Any mix works; the defaults suit a course against the clock.
struct PlayTraits {
    enum class Camera { FollowsPlayer, ShowsBoard };
    enum class Seed {
        Fixed, ///< Every attempt is the same, so a ghost of the best one can run beside it.
        Fresh,
    };
    enum class Loss {
        Restarts,   ///< At once, and the deaths are counted.
        Waits,      ///< The player chooses when to try again. It also suits a game that cannot be lost.
        EndsRound,  ///< With the results of a game for points. Any other game waits.
        OutOfLives, ///< The game counts lives itself, and waits when the last one is gone.
    };
    enum class Result {
        Time,  ///< A win goes on to the next level.
        Score, ///< Every round ends with its results.
    };
    enum class Hud {
        Overlay,    ///< Counters and the clock, over the level.
        Standings,  ///< A card for each player, and touch controls, on both sides of the board.
        ScorePanel, ///< The score, the goal and what comes next, beside the board.
    };
    enum class Steering {
        RunAndJump, ///< Up is a jump, so a gamepad's button presses it.
        Joystick,   ///< Four ways, held down, and an action.
        Taps,       ///< Each press counts once.
    };

    enum class Start {
        OnFirstMove,
        AfterCountdown, ///< For a game that moves by itself.
    };

    Camera camera = Camera::FollowsPlayer;
    Seed seed = Seed::Fixed;
    Loss loss = Loss::Restarts;
    Result result = Result::Time;
    Hud hud = Hud::Overlay;
    Steering steering = Steering::RunAndJump;
    Start start = Start::OnFirstMove;
};

/// For points: the whole board shows, every round has a new seed, and it ends with its results.
inline constexpr PlayTraits roundsForPoints{.camera = PlayTraits::Camera::ShowsBoard,
                                            .seed = PlayTraits::Seed::Fresh,
                                            .loss = PlayTraits::Loss::EndsRound,
                                            .result = PlayTraits::Result::Score,
                                            .hud = PlayTraits::Hud::ScorePanel,
                                            .steering = PlayTraits::Steering::Taps,
                                            .start = PlayTraits::Start::AfterCountdown};

} // namespace tilecade
