#pragma once

#include "contract/game.h"
#include "contract/solution.h"
#include "core/random.h"

#include <limits>

namespace tilecade {

/// A copy of a game on which a model plays one move. The search records the buttons.
class Rollout {
public:
    virtual ~Rollout() = default;

    virtual const Game& game() const = 0;
    /// Plays some ticks. The buttons before these are first held on, if they have not yet lasted
    /// shortestHold(). False once the game is over or the search has stopped.
    virtual bool hold(const Inputs& inputs, int ticks) = 0;
    virtual int shortestHold() const = 0;
    /// Seeded, so that a level always gets the same route.
    virtual Random& random() = 0;
    /// For a model that thinks for long between two holds.
    virtual bool isStopped() = 0;
};

/// How far along a state is. States that agree in both fields form a *stage*.
struct GoalProgress {
    /// The stage with the most is searched first.
    int goalsReached = 0;
    /// Tells apart different goals of the same number.
    quint64 goalsKey = 0;

    bool operator==(const GoalProgress&) const = default;
};

/// Roughly where a state is. The more often the search has been there, the later it tries the state.
struct Place {
    /// Getting to a new one renews the search's patience.
    quint64 key = 0;
    /// Visits are counted apart for each way of being there, such as rising or falling.
    int motion = 0;
    /// Where timing matters: visits in other periods count for little.
    std::optional<int> period = std::nullopt;
};

/// How the search goes about one attempt. Costs are in the unit of SearchModel::distance().
struct SearchPlan {
    static constexpr qint64 unlimited = std::numeric_limits<int>::max();

    /// More than the level is offered to. Their win proves nothing, but may tell the author what is wrong.
    int extraPlayers = 0;
    /// The attempt ends after trying so many states without getting to a new place, or to one more goal.
    qint64 patienceForPlace = unlimited;
    qint64 patienceForGoal = unlimited;
    double costOfTick = 0.02;
    double costOfButtonChange = 0;
    /// For random moves: a state that was tried stays in the queue, and costs this much more each time.
    std::optional<double> costOfRetry = std::nullopt;
    /// With `costOfRetry`: how often a state is drawn by chance, in place of the cheapest.
    int explorationPercent = 0;
};

/// What the search knows about one level of a game. Every function has a default that works for any game, so
/// a model overrides only what it knows better: usually moveCount(), play() and key(). A model cannot cause
/// a false win, since every route is replayed through the ordinary game.
class SearchModel {
public:
    virtual ~SearchModel() = default;

    /// By default, each player taps or holds each button.
    virtual int moveCount(const Game& game) const;
    /// Plays the move with this index. False if the state that it leads to is not worth keeping.
    virtual bool play(int move, Rollout& rollout);
    /// Of states with the same key, only one is searched. By default the checksum.
    virtual quint64 key(const Game& game) const { return game.checksum(); }
    /// A promise that the moves cover all that the players can do, and that states with the same key have the
    /// same future. Only then does running out of states prove that the level cannot be won.
    virtual bool isExhaustive() const { return false; }

    virtual int goalCount() const { return 1; }
    virtual GoalProgress progress(const Game& /*game*/) const { return {}; }
    /// Within a stage, the lowest is tried first. Asked only about the stage that was entered last.
    virtual double distance(const Game& /*game*/) { return 0; }
    /// By default, the picture of the sprites around the first player.
    virtual std::optional<Place> place(const Game& game) const;

    /// A verdict that needs no search, such as a loss that a bound proves.
    virtual std::optional<Solution> judgeWithoutSearch() const { return std::nullopt; }
    /// The reason and the unreached goals, when the search has run out of time.
    virtual Solution explainFailure() const;

    /// A stand-in for the game at tick 0 that is cheaper to copy and step. Null for the ordinary game.
    virtual std::unique_ptr<Game> createLightGame(int /*players*/) { return nullptr; }
    /// The most memory that one more copy of the game takes. By default, a guess from the board's size.
    virtual size_t bytesPerState(const Game& game) const;

    /// A game was lost to something that moves, so the same moves may work after a wait.
    virtual bool wasBadTiming(const Game& /*lost*/) const { return false; }
    /// Such a wait can be made here.
    virtual bool canWait(const Game& /*game*/) const { return false; }

    /// Called before each attempt from the start, with the number that have failed.
    virtual SearchPlan beginAttempt(int /*failures*/) { return {}; }
    /// The search turns to the stage of this state.
    virtual void enterStage(const Game& /*game*/) {}
    /// This state has more goals than any before it in the attempt.
    virtual void noteBest(const Game& /*game*/) {}
    virtual void noteWinWithExtraPlayers() {}
};

/// A model that proposes one move. Each attempt is one game, played to its end.
class BotModel : public SearchModel {
public:
    int moveCount(const Game& /*game*/) const final { return 1; }
    bool play(int move, Rollout& rollout) final;
    quint64 key(const Game& game) const final { return static_cast<quint64>(game.tick()); }
    std::optional<Place> place(const Game& /*game*/) const final { return std::nullopt; }
    GoalProgress progress(const Game& game) const override { return {game.score()}; }
    SearchPlan beginAttempt(int failures) final;

protected:
    virtual void playMove(Rollout& rollout) = 0;
    /// Null in the first attempt, when the bot should play its best. Later ones need chance to differ.
    Random* randomness() { return m_isFirstAttempt ? nullptr : &m_random; }

private:
    Random m_random;
    bool m_isFirstAttempt = true;
};

} // namespace tilecade
