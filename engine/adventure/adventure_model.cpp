#include "adventure/adventure_model.h"

#include "adventure/formats.h"
#include "adventure/random_move.h"
#include "adventure/symbols.h"
#include "contract/shared_options.h"
#include "search/flood.h"

#include <algorithm>

namespace tilecade {
namespace {

using adventure::asAdventure;
using adventure::Daring;

QString reasonWithoutRoute(int players, bool haveTwoWon)
{
    if (players > 1)
        return QCoreApplication::translate("Solver",
                                           "The bot found no way for two; win a test-play to prove it");
    if (haveTwoWon)
        return QCoreApplication::translate(
            "Solver", "The bot won only with two players; tick \"Needs two\", or win a test-play alone");
    return QCoreApplication::translate("Solver",
                                       "The bot found no way for one player; win a test-play to prove it");
}

class AdventureModel final : public SearchModel {
public:
    explicit AdventureModel(const LevelSchema& level)
        : m_level{adventure::playedRows(level), level.properties}, m_players(fewestPlayers(level)),
          m_exits(level.rows, adventure::exitDoor),
          m_coins(static_cast<int>(level.rows.findAll(platformer::coin).size())),
          m_bytesPerGame(adventure::bytesPerAdventureGame(m_level.rows)), m_landmarks(m_level.rows),
          m_keys(m_level.rows, [](Symbol symbol) { return adventure::isAmong(adventure::keys, symbol); })
    {}

    std::unique_ptr<Game> createLightGame(int players) override
    {
        auto game = std::make_unique<AdventureGame>(m_level, players);
        game->lookUpFireballsIn(m_timeline);
        return game;
    }

    size_t bytesPerState(const Game& /*game*/) const override { return m_bytesPerGame; }

    SearchPlan beginAttempt(int failures) override
    {
        constexpr qint64 patienceStep = 1500;
        m_daring = failures % 2 == 1 ? Daring::Deaths : Daring::MidAirBoosts;
        if (failures == 0)
            m_daring = Daring::Plain;
        m_hardCoins.clear();
        for (int coin = 0; failures % 4 != 2 && coin < m_mostTaken.size(); ++coin) {
            if (!m_mostTaken.testBit(coin))
                m_hardCoins.push_back(coin);
        }
        // The first attempt holds out for a short route. Where players must take turns, that is in the way.
        return {.extraPlayers = m_players == 1 && failures % 3 == 2 && !m_haveTwoWon ? 1 : 0,
                .patienceForGoal = patienceStep * (failures == 0 ? 4 : 2 + failures) * m_players,
                .costOfTick = failures == 0 ? 0.02 : 0.007,
                .costOfRetry = 5,
                .explorationPercent = 50};
    }

    int moveCount(const Game& /*game*/) const override { return 1; }
    bool play(int /*move*/, Rollout& rollout) override
    {
        return adventure::playRandomMove(rollout, m_landmarks, m_daring);
    }

    /// Roughly where the players stand, since a move begins with a walk, and with which coins, boots,
    /// lives and open ways.
    quint64 key(const Game& game) const override
    {
        constexpr int cellsPerPart = 5;
        Checksum sum;
        const adventure::TileStates& states = asAdventure(game).tileStates();
        sum << states.switches() << states.get<adventure::Locks>().openedCount()
            << asAdventure(game).monsters().deadFlyers() << asAdventure(game).lives();
        if (lacksHardCoin(game)) {
            for (const int coin : m_hardCoins)
                sum << isTaken(game, coin);
        } else {
            sum << asAdventure(game).coinsMark();
        }
        if (m_daring == Daring::Deaths)
            sum << Vector(states.get<adventure::Checkpoints>().active().value_or(QPoint()));
        for (int player = 0; player < game.players(); ++player) {
            const AdventureGame::Adventurer& one = asAdventure(game).party()[player];
            const adventure::Box& box = one.body.box();
            sum << box.feet().x() / cellsPerPart << (one.body.speedBootsTicks > 0)
                << (one.body.jumpBootsTicks > 0) << (one.hasShield && asAdventure(game).pieces());
            if (const std::optional<int> index = asAdventure(game).movingFloorUnder(player)) {
                const adventure::Shuttle& floor = asAdventure(game).pieces()->movingFloors[*index];
                sum << *index << floor.phaseAt(game.tick()) / (cellsPerPart * adventure::unitsPerCell);
            } else {
                sum << adventure::cellOf(2 * box.bottom());
            }
        }
        return sum.value();
    }
    std::optional<Place> place(const Game& /*game*/) const override { return std::nullopt; }

    int goalCount() const override { return m_coins + m_keyKinds + std::min(m_exits.size(), 1); }
    GoalProgress progress(const Game& game) const override
    {
        const int coins =
            lacksHardCoin(game) ? hardCoinsTaken(game) : m_coins - asAdventure(game).actors().coinsLeft();
        return {coins + asAdventure(game).tileStates().get<adventure::Locks>().keyCount()};
    }

    /// In cells, from the players to the nearest coin or key, or at last to an exit.
    double distance(const Game& game) override
    {
        const ActorField& actors = asAdventure(game).actors();
        const bool seeksCoins = actors.coinsLeft() > 0;
        const bool seeksHardCoins = lacksHardCoin(game);
        const auto isLeft = [&](int goal) {
            return !seeksCoins || (!isTaken(game, goal) &&
                                   (!seeksHardCoins || std::ranges::binary_search(m_hardCoins, goal)));
        };
        const auto isKeyLacking = [&](int key) {
            return !asAdventure(game).tileStates().get<adventure::Locks>().hasKey(
                m_level.rows.at(m_keys[key]));
        };
        const auto stepsOf = [&](const AdventureGame::Adventurer& one) {
            const CellIndex& goals = seeksCoins ? actors.coins() : m_exits;
            const QPoint cell = one.body.box().cells().center();
            const int steps = goals.distanceFrom(cell, isLeft).value_or(0);
            return m_keys.size() == 0
                       ? steps
                       : std::min(steps, m_keys.distanceFrom(cell, isKeyLacking).value_or(steps));
        };
        const std::vector<AdventureGame::Adventurer>& party = asAdventure(game).party();
        const int hero = stepsOf(party.front());
        const int helper = party.size() > 1 ? stepsOf(party.back()) : hero;
        const QPoint apart =
            party.front().body.box().cells().center() - party.back().body.box().cells().center();
        constexpr int cellsPerLife = 10;
        // The one who is behind counts too, since gates and ledges need both.
        return 0.6 * std::min(hero, helper) + 0.4 * std::max(hero, helper) + apart.manhattanLength() -
               cellsPerLife * asAdventure(game).lives();
    }

    void noteBest(const Game& game) override
    {
        const QBitArray& taken = asAdventure(game).actors().takenCoins();
        if (game.players() == m_players && taken.count(true) >= m_mostTaken.count(true))
            m_mostTaken = taken;
    }
    void noteWinWithExtraPlayers() override { m_haveTwoWon = true; }
    Solution explainFailure() const override
    {
        Solution solution{.reason = reasonWithoutRoute(m_players, m_haveTwoWon)};
        const QList<QPoint> coins = m_level.rows.findAll(platformer::coin);
        for (int coin = 0; coin < m_mostTaken.size(); ++coin) {
            if (!m_mostTaken.testBit(coin))
                solution.unreached.append(coins[coin]);
        }
        if (solution.unreached.isEmpty() && !m_mostTaken.isNull())
            solution.unreached = m_level.rows.findAll(adventure::exitDoor);
        return solution;
    }

    std::optional<Solution> judgeWithoutSearch() const override
    {
        // The helper may start beside the hero, but never beyond a wall.
        const CellMap<bool> isOpen =
            floodFrom(m_level.rows, U"@&", U"x", adventure::TeleporterPairs(m_level.rows).all());
        const auto isReached = [&](QPoint cell) { return isOpen[cell]; };
        QList<QPoint> goals = m_level.rows.findAll(platformer::coin);
        goals.removeIf(isReached);
        if (const QList<QPoint> exits = m_level.rows.findAll(adventure::exitDoor);
            std::ranges::none_of(exits, isReached))
            goals += exits;
        if (goals.isEmpty())
            return std::nullopt;
        return Solution{.verdict = Verdict::Unwinnable,
                        .unreached = goals,
                        .reason =
                            QCoreApplication::translate("Solver", "Walls shut away a coin or the exit")};
    }

private:
    static bool isTaken(const Game& game, int coin)
    {
        return asAdventure(game).actors().takenCoins().testBit(coin);
    }
    int hardCoinsTaken(const Game& game) const
    {
        return static_cast<int>(
            std::ranges::count_if(m_hardCoins, [&](int coin) { return isTaken(game, coin); }));
    }
    bool lacksHardCoin(const Game& game) const { return hardCoinsTaken(game) < std::ssize(m_hardCoins); }

    LevelSchema m_level;
    int m_players;
    bool m_haveTwoWon = false;
    CellIndex m_exits;
    int m_coins;
    size_t m_bytesPerGame;
    adventure::Landmarks m_landmarks;
    CellIndex m_keys;
    int m_keyKinds = static_cast<int>(std::ranges::count_if(
        adventure::keys, [this](Symbol key) { return m_level.rows.find(key).has_value(); }));
    Daring m_daring = Daring::Plain;
    QBitArray m_mostTaken;
    /// Those that earlier attempts left behind. Until they are taken, no other coin counts.
    std::vector<int> m_hardCoins;
    ActorTimeline m_timeline;
};

} // namespace

std::unique_ptr<SearchModel> createAdventureModel(const LevelSchema& level)
{
    return std::make_unique<AdventureModel>(level);
}

} // namespace tilecade
