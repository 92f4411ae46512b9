#pragma once

#include "bomber/bomber_game.h"

namespace tilecade {

/// Battles on one level, until somebody has won as many as the option `roundsToWin` says.
class BomberMatch final : public Game {
public:
    static constexpr int scoreboardTicks = 3 * ticksPerSecond;
    static constexpr int countdownTicks = 2 * ticksPerSecond;

    BomberMatch(const LevelSchema& level, quint64 seed, int players);

    const BomberGame& round() const { return m_round.front(); }

    Status status() const override { return m_status; }
    bool isFinished() const override { return m_status != Status::Playing && round().isFinished(); }
    std::unique_ptr<Game> clone() const override { return std::make_unique<BomberMatch>(*this); }
    quint64 checksum() const override;
    const SymbolGrid& board() const override { return round().board(); }
    void collectSprites(const QRectF& area, std::vector<Sprite>& sprites) const override
    {
        round().collectSprites(area, sprites);
    }
    Sprite avatar(int player) const override { return round().avatar(player); }
    QList<Counter> counters() const override { return round().counters(); }
    int players() const override { return round().players(); }
    QList<Standing> standings() const override { return round().standings(); }
    bool isContest() const override { return true; }
    std::optional<int> winner() const override
    {
        return m_status == Status::Won ? m_score.roundWinner : std::nullopt;
    }
    std::optional<MatchScore> matchScore() const override { return m_score; }
    int roundTicks() const override { return round().tick(); }
    std::optional<int> ticksLeft() const override { return round().ticksLeft(); }

private:
    void advance(const Inputs& inputs) override;
    QJsonObject details() const override;
    void scoreRound();
    void beginRound(int playerCount);

    LevelSchema m_level;
    Random m_random;
    /// Exactly one: a game can be copied, but not assigned.
    std::vector<BomberGame> m_round;
    MatchScore m_score;
    Status m_status = Status::Playing;
};

} // namespace tilecade
