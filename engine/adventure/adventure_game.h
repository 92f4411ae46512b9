#pragma once

#include "adventure/body.h"
#include "adventure/monsters.h"
#include "platformer/actor_field.h"
#include "schema/level_schema.h"

namespace tilecade {

/// Adventure, for a hero alone or with a helper. The level must have no errors.
class AdventureGame final : public Game {
public:
    struct Adventurer {
        adventure::Body body;
        int form = 0;
        /// Where it comes back after a death.
        QPoint home;
        bool hasShield = false;
        int safeUntil = 0;
        /// 0 while alive.
        int diedAt = 0;
        /// Away from a network game.
        bool isAbsent = false;

        bool isAlive() const { return diedAt == 0; }
        bool isOnField() const { return isAlive() && !isAbsent; }
    };

    explicit AdventureGame(const LevelSchema& level, int players = 1);

    const std::vector<Adventurer>& party() const { return m_party; }
    const ActorField& actors() const { return m_actors; }
    int lives() const { return m_lives; }
    bool areGatesOpen() const { return m_areGatesOpen; }
    /// The same for games in which the same coins are gone.
    quint64 coinsMark() const { return m_coinsMark; }

    /// See ActorField::lookUpFireballsIn().
    void lookUpFireballsIn(ActorTimeline& timeline) { m_actors.lookUpFireballsIn(timeline); }

    Status status() const override { return m_ending.status(); }
    bool isFinished() const override { return m_ending.isFinished(); }
    std::unique_ptr<Game> clone() const override { return std::make_unique<AdventureGame>(*this); }
    quint64 checksum() const override;
    const SymbolGrid& board() const override { return m_rows; }
    void collectSprites(const QRectF& area, std::vector<Sprite>& sprites) const override;
    Sprite avatar(int player) const override;
    QList<Counter> counters() const override;
    int players() const override { return static_cast<int>(m_party.size()); }
    QList<Standing> standings() const override;

private:
    /// Boots return to their cell when they wear out, so that nobody is left stuck without them.
    struct BootsOnLoan {
        QPoint cell;
        Symbol symbol;
        int dueAt;
    };

    void advance(const Inputs& inputs) override;
    QJsonObject details() const override;

    /// Null if there is no other, or the other is not on the field.
    Adventurer* partnerOf(int player);
    void noteAbsences(const Inputs& inputs);
    void moveParty(const Inputs& inputs);
    void move(int player, Buttons buttons);
    void touchCells(int player);
    void pickUp(int player, QPoint cell);
    void touchActors(int player);
    void hurt(int player);
    void kill(int player);
    void updateGates();
    void judge();

    bool isOnPlate(const Adventurer& adventurer, QPoint cell) const;
    std::optional<Sprite> fixtureAt(QPoint cell) const;

    /// Pick-ups are erased from it.
    SymbolGrid m_rows;
    ActorField m_actors;
    adventure::Monsters m_monsters;
    std::vector<Adventurer> m_party;
    /// The oldest first.
    std::vector<BootsOnLoan> m_bootsOnLoan;
    int m_lives;
    bool m_hasExit;
    bool m_areGatesOpen = false;
    std::optional<QPoint> m_checkpoint;
    quint64 m_coinsMark = 0;
    /// Of the monsters and pick-ups that are gone.
    Checksum m_goneMark;
    Ending m_ending;

    // From 0 to 1, for drawing.
    double m_gatesSwing = 0;
    double m_flagRise = 0;
    double m_exitSwing = 0;
};

} // namespace tilecade
