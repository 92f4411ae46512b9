#pragma once

#include "bomber/bot.h"
#include "bomber/walker.h"
#include "contract/game.h"
#include "schema/level_schema.h"

namespace tilecade {

/// Bomber. The level must have no errors, and seats for the players; one without rows is generated from the
/// seed.
class BomberGame final : public Game {
public:
    static constexpr int heroStepTicks = 10;
    static constexpr int dragonStepTicks = 42;
    static constexpr int safetyTicks = 2 * ticksPerSecond;
    static constexpr int shieldTicks = 10 * ticksPerSecond;
    static constexpr int remoteBombsInBonus = 3;

    enum class Door { Hidden, Closed, Open };

    /// A player or a bot. The players come first.
    struct Fighter {
        bomber::Walker walker;
        int bombs = 1;
        int power = 1;
        int lives = 1;
        int safeUntil = 0;
        int outSince = 0;
        /// For a bot that found nothing to do.
        int restsUntil = 0;
        Buttons held = {};
        Facing lastPressed = Facing::Down;
        /// `lastPressed` was pressed during a step, and is the next step.
        bool hasQueuedStep = false;
        /// Set while the player is away from a network game.
        std::optional<int> absentSince = {};
        int speed = 0;
        int remoteBombs = 0;
        int shieldedUntil = 0;
        bool canKick = false;

        /// Alive and on the field.
        bool isIn() const { return lives > 0 && !absentSince; }
    };

    struct Dragon {
        bomber::Walker walker;
        /// One that comes out of the door outlives the blast that called it.
        int safeUntil = 0;
        int outSince = 0;
    };

    BomberGame(const LevelSchema& level, quint64 seed, int players = 1);

    const bomber::Field& field() const { return m_field; }
    const std::vector<Fighter>& fighters() const { return m_fighters; }
    const std::vector<Dragon>& dragons() const { return m_dragons; }
    int botsLeft() const;
    Door door() const;
    bool hasBombInStock(int fighter) const;
    int stepTicksOf(int fighter) const;
    /// What a bot would know in a fighter's place, without its aims.
    bomber::Situation situationOf(int fighter) const;
    /// The board in a level's symbols.
    SymbolGrid snapshot() const;

    Status status() const override { return m_ending.status(); }
    bool isFinished() const override { return m_ending.isFinished(); }
    std::unique_ptr<Game> clone() const override { return std::make_unique<BomberGame>(*this); }
    quint64 checksum() const override;
    const SymbolGrid& board() const override { return m_field.terrain(); }
    void collectSprites(const QRectF& area, std::vector<Sprite>& sprites) const override;
    Sprite avatar(int player) const override;
    QList<Counter> counters() const override;
    int players() const override { return m_players; }
    QList<Standing> standings() const override;
    bool isContest() const override { return !m_field.doorCell(); }
    std::optional<int> winner() const override { return isContest() ? m_winner : std::nullopt; }
    std::optional<int> ticksLeft() const override;

private:
    void advance(const Inputs& inputs) override;
    QJsonObject details() const override;

    void seatFighters(const LevelSchema& level, const SymbolGrid& rows);
    int playerOf(int fighter) const { return fighter < m_players ? fighter : nobody; }
    void noteAbsences(const Inputs& inputs);
    bool isOccupied(QPoint cell) const;
    void explode();
    void releaseDragons();
    bomber::Move steer(int index, Buttons buttons);
    bomber::Move think(int index);
    void carryOut(int index, const bomber::Move& move);
    void moveDragons();
    void burnDragons();
    /// Deals with what is in a fighter's cell.
    void touch(int index);
    void collect(Fighter& fighter, Symbol bonus) const;
    void hit(int index, int byFighter);
    /// A living player is away, and may yet come back.
    bool awaitsPlayer() const;
    void judge();

    void collectGroundSprites(const QRect& cells, std::vector<Sprite>& sprites) const;
    QList<Counter> countersOf(const Fighter& fighter) const;

    Random m_random;
    bomber::Field m_field{{}};
    int m_players;
    int m_botStepTicks;
    bool m_hasSpecialBonuses;
    /// Seeds the bots' choices between equally good targets.
    quint64 m_botSeed = 0;
    std::vector<Fighter> m_fighters;
    std::vector<Dragon> m_dragons;
    /// Beaten, and still being drawn.
    std::vector<Dragon> m_fallen;
    /// How many come out when a blast hits the door.
    int m_dragonsPerCall = 1;
    /// Called by a blast, and waiting for a cell without a player.
    int m_dragonsDue = 0;
    std::optional<int> m_doorOpenSince;
    std::optional<int> m_winner;
    Ending m_ending;
};

} // namespace tilecade
