#pragma once

#include "platformer/actor_field.h"
#include "platformer/level.h"

namespace tilecade {

class Player;

/// The Level that the game plays for these rows: repeatable coins, and only the first player.
Level buildPlatformerLevel(const SymbolGrid& rows);

/// The platformer behind the game contract. The rows must have a player.
class PlatformerGame final : public Game {
public:
    explicit PlatformerGame(const SymbolGrid& rows);

    /// The game as Actor objects. From the first call on they are kept in step, which makes a tick slower.
    const Level& level() const;

    Status status() const override { return m_level.status.value_or(Status::Playing); }
    bool isFinished() const override { return m_level.isFinished(); }
    std::unique_ptr<Game> clone() const override { return std::make_unique<PlatformerGame>(*this); }
    quint64 checksum() const override;

    const SymbolGrid& board() const override { return m_rows; }
    void collectSprites(const QRectF& area, std::vector<Sprite>& sprites) const override;
    Sprite avatar(int player) const override;
    QList<Counter> counters() const override;

private:
    void advance(const Inputs& inputs) override;
    QJsonObject details() const override;
    Player& player() const;
    void touchActors();
    Pose pose() const;

    SymbolGrid m_rows;
    /// The obstacles and the player.
    Level m_level;
    QPoint m_start;
    ActorField m_actors;
    mutable std::optional<Level> m_mirror;
    Vector m_playerMotion;
    Facing m_facing = Facing::Right;
};

} // namespace tilecade
