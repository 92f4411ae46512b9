#pragma once

#include "platformer/level.h"

namespace tilecade {

class Player;

/// The Level that the game plays for these rows: repeatable coins, and only the first player.
Level buildPlatformerLevel(const SymbolGrid& rows);

/// The platformer behind the game contract. The rows must have a player.
class PlatformerGame final : public Game {
public:
    explicit PlatformerGame(const SymbolGrid& rows);

    const Level& level() const { return m_level; }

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
    Pose pose() const;

    SymbolGrid m_rows;
    Level m_level;
    int m_coinsLeft;
    Vector m_playerMotion;
    Facing m_facing = Facing::Right;
};

} // namespace tilecade
