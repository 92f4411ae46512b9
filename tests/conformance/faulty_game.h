#pragma once

#include "contract/game_kind.h"

namespace tilecade::test {

/// Breaks the contract in every way, to show that the conformance suite notices.
class FaultyGame final : public Game {
public:
    Status status() const override { return Status::Playing; }
    bool isFinished() const override { return false; }
    std::unique_ptr<Game> clone() const override { return std::make_unique<FaultyGame>(*this); }
    quint64 checksum() const override { return ticksOfAllGames + m_ownTicks.value; }
    const SymbolGrid& board() const override { return m_board; }
    void collectSprites(const QRectF& /*area*/, std::vector<Sprite>& /*sprites*/) const override {}
    Sprite avatar(int /*player*/) const override { return {}; }
    QList<Counter> counters() const override { return {}; }

private:
    struct LostInCopies {
        LostInCopies() = default;
        LostInCopies(const LostInCopies& /*other*/) {}
        quint64 value = 0;
    };

    void advance(const Inputs& /*inputs*/) override
    {
        ++ticksOfAllGames;
        ++m_ownTicks.value;
    }
    QJsonObject details() const override { return {}; }

    static inline quint64 ticksOfAllGames = 0;
    LostInCopies m_ownTicks;
    SymbolGrid m_board;
};

/// Its symbol has no name and no art, and its starter level has a symbol that it does not know.
inline const GameKind& faultyKind()
{
    static const GameKind kind{
        .id = "faulty",
        .name = {"Faulty"},
        .controls = {},
        .symbols = {{U'@', SymbolRole::Start, {}, {}}},
        .options = {},
        .starterLevel =
            [] {
                LevelSchema level{SymbolGrid::fromStrings({"@?"})};
                level.properties.set("game", "faulty");
                return level;
            },
        .validate = [](const LevelSchema&) { return QList<Problem>(); },
        .create = [](const LevelSchema&, quint64) -> std::unique_ptr<Game> {
            return std::make_unique<FaultyGame>();
        },
    };
    return kind;
}

} // namespace tilecade::test
