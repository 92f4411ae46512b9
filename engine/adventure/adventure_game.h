#pragma once

#include "adventure/adventurer.h"
#include "adventure/monsters.h"
#include "adventure/piece_layout.h"
#include "adventure/tiles.h"
#include "platformer/actor_field.h"
#include "schema/level_schema.h"

namespace tilecade {

/// Adventure, for a hero alone or with a helper. The level must have no errors.
class AdventureGame final : public Game {
public:
    using Adventurer = adventure::Adventurer;

    explicit AdventureGame(const LevelSchema& level, int players = 1);

    /// An index into adventure::forms.
    static int formOf(const LevelSchema& level, int player);
    /// The cell that a player starts in.
    static QPoint homeOf(const SymbolGrid& rows, int player);

    const std::vector<Adventurer>& party() const { return m_party; }
    const ActorField& actors() const { return m_actors; }
    const adventure::Monsters& monsters() const { return m_monsters; }
    /// Null in a level without pieces of format 2.
    const adventure::PieceLayout* pieces() const { return m_pieces.get(); }
    /// As they are now, with no player in the way.
    adventure::Surroundings surroundings() const;
    /// The index of the moving floor that a player stands on.
    std::optional<int> movingFloorUnder(int player) const;
    int lives() const { return m_lives; }
    bool areGatesOpen() const { return m_tileStates.get<adventure::Gates>().areOpen(); }
    const adventure::TileStates& tileStates() const { return m_tileStates; }
    /// A coin or a pick-up.
    bool hasItemAt(QPoint cell) const
    {
        return m_actors.hasCoinAt(cell) || adventure::isPickUp(m_rows.at(cell));
    }
    /// A hash of which coins are gone, in whatever order.
    quint64 coinsMark() const { return m_coinsMark; }

    /// See ActorField::lookUpFireballsIn().
    void lookUpFireballsIn(ActorTimeline& timeline) { m_actors.lookUpFireballsIn(timeline); }

    /// For a search that begins elsewhere than the level does.
    void putHeroIn(QPoint cell, int form);
    /// As after a death.
    void returnHeroTo(QPoint cell, int form);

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
    QList<Caption> captions() const override { return m_tileStates.get<adventure::Signs>().captions(); }

private:
    void advance(const Inputs& inputs) override;
    QJsonObject details() const override;

    /// Null if there is no other, or the other is not on the field.
    Adventurer* partnerOf(int player);
    /// With the partner in the way.
    adventure::Surroundings surroundingsOf(int player);
    void noteAbsences(const Inputs& inputs);
    void moveParty(const Inputs& inputs);
    /// By conveyors and moving floors. `lower` is the player whose feet are lower. Returns how far each got.
    std::array<QPoint, adventure::mostAdventurers> driftParty(int lower);
    void move(int player, Buttons buttons, QPoint drift);
    void respawnIfDue(int player);
    void respawn(int player, QPoint cell);
    /// True if one of the tiles can be pressed. Most ticks need not look for those again.
    bool touchTiles(int player);
    void pressTiles(int player);
    void standOnTiles(int player);
    void bumpTiles(int player);
    void apply(adventure::TileEffect effect, int player, QPoint cell);
    void touchActors(int player);
    /// `cause` is the symbol of what hit.
    void hurt(int player, Symbol cause);
    void announceCannons();
    void kill(int player);
    void judge();

    bool isAtExit(const Adventurer& adventurer) const;
    static bool presses(const Adventurer& adventurer, QPoint cell);
    Sprite tileSprite(const adventure::Tile& tile, QPoint cell) const;
    void collectMovingFloors(const QRectF& area, std::vector<Sprite>& sprites) const;
    void collectCannonballs(const QRectF& area, std::vector<Sprite>& sprites) const;

    /// Pick-ups are erased from it.
    SymbolGrid m_rows;
    ActorField m_actors;
    adventure::Monsters m_monsters;
    std::shared_ptr<const adventure::PieceLayout> m_pieces;
    std::vector<Adventurer> m_party;
    adventure::TileStates m_tileStates;
    int m_lives;
    bool m_hasExit;
    quint64 m_coinsMark = 0;
    /// A hash of the monsters and pick-ups that are gone.
    Checksum m_goneMark;
    Ending m_ending;
};

} // namespace tilecade
