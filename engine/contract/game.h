#pragma once

#include "core/facing.h"
#include "core/input.h"
#include "core/phrase.h"
#include "core/symbol_grid.h"
#include "core/vector.h"

#include <QJsonObject>

#include <bit>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace tilecade {

enum class Status { Playing, Won, Lost };

/// "playing", "won" or "lost".
QString statusName(Status status);

enum class EventType {
    Pickup,
    Jump,
    Land,
    Death,
    Win,
    Clear,
    Place, ///< Something was put down, such as a bomb.
    Blast,
    Crumble, ///< Terrain was destroyed.
    Defeat,  ///< An enemy is gone.
    Hurt,    ///< A player was hit and plays on.
    Open,    ///< A door, a gate or a checkpoint.
    Throw,   ///< By a spring.
    Vanish,  ///< Into a teleporter.
    Appear,  ///< Out of one.
    Switch,
    Fire,   ///< A shot.
    Ride,   ///< A player steps onto something that carries them.
    Prick,  ///< By spikes. Hurt or Death follows.
    Notice, ///< A caption appears.
};

/// In place of a player's number, for what a bot or the level did.
constexpr int nobody = -1;

/// Something that happened during a tick, for effects and sound.
struct Event {
    EventType type;
    Vector at;
    /// What was picked up, defeated or opened.
    Symbol subject = emptySymbol;
    /// Who did it; for Death and Hurt, to whom it happened.
    int player = 0;
};

enum class Pose { Idle, Run, Jump, Fall, Slide, Dying, Cheering, Crouch };

/// Any number of the four directions.
class FacingSet {
public:
    constexpr FacingSet() = default;
    /// From the result of toInt().
    constexpr explicit FacingSet(int bits) : m_bits(static_cast<quint8>(bits)) {}

    constexpr bool contains(Facing facing) const { return (m_bits & bitOf(facing)) != 0; }
    constexpr void insert(Facing facing) { m_bits |= bitOf(facing); }
    constexpr int size() const { return std::popcount(m_bits); }
    constexpr int toInt() const { return m_bits; }

private:
    static constexpr int bitOf(Facing facing) { return 1 << static_cast<int>(facing); }

    quint8 m_bits = 0;
};

/// What a theme needs to draw one moving thing.
struct Sprite {
    Symbol symbol = emptySymbol;
    /// The hit box, in cells.
    QRectF box;
    /// How far it moved in the last tick.
    Vector motion;
    Pose pose = Pose::Idle;
    Facing facing = Facing::Right;
    /// From 0 to 1 through an animation that does not loop.
    double progress = 0;
    /// Which of the symbol's looks, such as a figure's colour.
    int variant = 0;
    /// For a link in a chain, the direction in which the chain comes in. It goes out towards `facing`.
    Facing entered = Facing::Right;
    double opacity = 1;
    /// The sides on which it joins a neighbour, as the flames of one blast do.
    FacingSet joins = {};
    // The power-ups that a figure is wearing.
    bool hasShield = false;
    bool hasSpeedBoots = false;
    bool hasJumpBoots = false;
};

/// A picture made of cells, and how many there were of it.
struct Tally {
    SymbolGrid cells;
    int variant = 0;
    int count = 0;
};

/// A number for the status bar, shown beside the picture of a symbol.
struct Counter {
    Symbol symbol = emptySymbol;
    Phrase label;
    int value = 0;
    /// Which of the symbol's looks.
    int variant = 0;
    /// The label with the value in it, as in "%n left", since languages order them differently. Needed
    /// for PlayTraits::Hud::Overlay.
    Phrase sentence = {};
    /// For a thing that a player has or lacks: its label alone shows, while the value is not 0.
    bool isItem = false;
};

/// Text that is shown in the level.
struct Caption {
    /// The point that it hangs over, in cells.
    Vector at;
    QString text;
};

/// How one of several players or bots is doing.
struct Standing {
    Sprite portrait;
    /// None for a bot.
    std::optional<int> player;
    bool isOut = false;
    QList<Counter> counters;
};

/// How a match of several rounds stands.
struct MatchScore {
    enum class Phase { Countdown, Round, Scoreboard };

    Phase phase = Phase::Round;
    /// Until the phase ends, unless that is the round.
    int ticksLeft = 0;
    /// From 1.
    int round = 1;
    int winsNeeded = 1;
    /// In the order of the standings.
    QList<int> wins = {};
    /// Of the round that has just ended. None after a draw.
    std::optional<int> roundWinner = std::nullopt;
};

/// A running game: a deterministic state machine that knows no clock, widget, file or socket.
class Game {
public:
    virtual ~Game() = default;
    Game& operator=(const Game&) = delete;

    /// Runs one tick. A game goes on after its status is set, until it is finished.
    void step(const Inputs& inputs);
    int tick() const { return m_tick; }
    /// What happened in the last tick.
    std::span<const Event> events() const { return m_events; }

    virtual Status status() const = 0;
    /// The status is set and its ending has played out.
    virtual bool isFinished() const = 0;
    virtual std::unique_ptr<Game> clone() const = 0;
    virtual quint64 checksum() const = 0;

    /// The board. Only its terrain symbols count: whatever moves comes from collectSprites().
    virtual const SymbolGrid& board() const = 0;
    /// Appends the sprites that reach into an area, back to front.
    virtual void collectSprites(const QRectF& area, std::vector<Sprite>& sprites) const = 0;
    /// What a player steers: the camera follows it and a ghost shows it.
    virtual Sprite avatar(int player) const = 0;
    virtual QList<Counter> counters() const = 0;
    /// How many players steer.
    virtual int players() const { return 1; }
    /// Empty for a player who is alone; else one for each player, and for each rival in a contest.
    virtual QList<Standing> standings() const { return {}; }
    /// The players compete, and only one can win.
    virtual bool isContest() const { return false; }
    /// The player who won a contest.
    virtual std::optional<int> winner() const { return std::nullopt; }
    virtual int score() const { return 0; }
    /// What comes next, for the player to plan by.
    virtual QList<Tally> upcoming() const { return {}; }
    /// What the run has used or collected, for its results.
    virtual QList<Tally> tallies() const { return {}; }
    virtual QList<Caption> captions() const { return {}; }
    virtual std::optional<MatchScore> matchScore() const { return std::nullopt; }
    /// The ticks since the figures were put at their starts.
    virtual int roundTicks() const { return tick(); }
    /// Where a round has a clock. It stays at 0 during sudden death.
    virtual std::optional<int> ticksLeft() const { return std::nullopt; }

    /// The state as `tilecade simulate` prints it.
    QJsonObject report() const;

protected:
    Game();
    Game(const Game&) = default;

    virtual void advance(const Inputs& inputs) = 0;
    /// The keys that this game adds to report().
    virtual QJsonObject details() const = 0;
    void announce(EventType type, Vector at, Symbol subject = emptySymbol, int player = 0)
    {
        m_events.push_back({type, at, subject, player});
    }
    /// For parts of a game that announce their own events.
    std::vector<Event>& eventsOfThisTick() { return m_events; }

private:
    int m_tick = 0;
    std::vector<Event> m_events;
};

/// Keeps a finished game on screen for half a second.
class Ending {
public:
    Status status() const { return m_status; }
    bool isFinished() const { return m_status != Status::Playing && m_ticksLeft == 0; }
    void begin(Status status) { m_status = status; }
    /// Takes a tick off the ending. False while the game is still playing.
    bool passTick()
    {
        if (m_status == Status::Playing)
            return false;
        if (m_ticksLeft > 0)
            --m_ticksLeft;
        return true;
    }

private:
    Status m_status = Status::Playing;
    int m_ticksLeft = ticksPerSecond / 2;
};

} // namespace tilecade
