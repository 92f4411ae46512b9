#pragma once

#include "adventure/adventurer.h"
#include "adventure/monsters.h"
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
    int lives() const { return m_lives; }
    bool areGatesOpen() const { return m_tileStates.get<adventure::Gates>().areOpen(); }
    const adventure::TileStates& tileStates() const { return m_tileStates; }
    /// A hash of which coins are gone, in whatever order.
    quint64 coinsMark() const { return m_coinsMark; }

    /// See ActorField::lookUpFireballsIn().
    void lookUpFireballsIn(ActorTimeline& timeline) { m_actors.lookUpFireballsIn(timeline); }

    /// For a search that begins elsewhere than the level does.
    void putHeroIn(QPoint cell);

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
    void advance(const Inputs& inputs) override;
    QJsonObject details() const override;

    /// Null if there is no other, or the other is not on the field.
    Adventurer* partnerOf(int player);
    void noteAbsences(const Inputs& inputs);
    void moveParty(const Inputs& inputs);
    void move(int player, Buttons buttons);
    void respawnIfDue(int player);
    /// True if one of the tiles can be pressed. Most ticks need not look for those again.
    bool touchTiles(int player);
    void pressTiles(int player);
    void standOnTiles(int player);
    void apply(adventure::TileEffect effect, int player, QPoint cell);
    void touchActors(int player);
    void hurt(int player);
    void kill(int player);
    void judge();

    bool isAtExit(const Adventurer& adventurer) const;
    static bool presses(const Adventurer& adventurer, QPoint cell);
    Sprite tileSprite(const adventure::Tile& tile, QPoint cell) const;

    /// Pick-ups are erased from it.
    SymbolGrid m_rows;
    ActorField m_actors;
    adventure::Monsters m_monsters;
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
