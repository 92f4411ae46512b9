#pragma once

#include "core/cell_map.h"
#include "platformer/actor_field.h"
#include "platformer/player.h"

namespace tilecade {

/// The platformer as the search plays it: the same Player and ActorField, without events, animation or an
/// ending, so that a copy is small.
class LightPlatformer final : public Game {
public:
    /// What all copies share. It must outlive them.
    struct World {
        SymbolGrid rows;
        /// Obstacles only.
        Level level;
        QPoint start;
        // The first game fills in the rest.
        ActorTimeline timeline = {};
        /// From these cells of its top left corner, the player may touch a coin or a fireball at some time.
        CellMap<bool> mayTouch = {};
        /// A fireball passes close to these cells, so the time of being there matters.
        CellMap<bool> isNearFire = {};
    };

    explicit LightPlatformer(World& world);

    const Player& player() const { return m_player; }
    void putPlayerIn(QPoint cell) { m_player = Player(Vector(cell)); }
    const ActorField& actors() const { return m_actors; }
    /// The same for games in which the same coins are gone.
    quint64 coinsKey() const { return m_coinsKey; }
    Contacts lastContacts() const { return m_contacts; }
    bool wasHitByFireball() const { return m_wasHitByFireball; }

    Status status() const override { return m_status; }
    bool isFinished() const override { return m_status != Status::Playing; }
    std::unique_ptr<Game> clone() const override { return std::make_unique<LightPlatformer>(*this); }
    quint64 checksum() const override;
    const SymbolGrid& board() const override { return m_world->rows; }
    void collectSprites(const QRectF& area, std::vector<Sprite>& sprites) const override;
    Sprite avatar(int player) const override;
    QList<Counter> counters() const override { return {}; }

private:
    void advance(const Inputs& inputs) override;
    QJsonObject details() const override { return {}; }

    const World* m_world;
    Player m_player;
    ActorField m_actors;
    quint64 m_coinsKey = 0;
    Status m_status = Status::Playing;
    Contacts m_contacts;
    bool m_wasHitByFireball = false;
};

} // namespace tilecade
