#include "adventure/adventure_model.h"

#include "adventure/adventure_game.h"
#include "adventure/symbols.h"
#include "contract/shared_options.h"
#include "search/flood.h"

#include <algorithm>

namespace tilecade {
namespace {

const AdventureGame& asAdventure(const Game& game)
{
    return static_cast<const AdventureGame&>(game);
}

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

/// One player's random run or jump, while the other stands still.
class RandomMove {
public:
    explicit RandomMove(Rollout& rollout)
        : m_rollout(&rollout), m_game(&asAdventure(rollout.game())),
          m_player(rollout.random().below(m_game->players()))
    {}

    /// False if it costs a life or ends in the air.
    bool play()
    {
        constexpr int longestFlight = 150;
        Random& random = m_rollout->random();
        const Buttons way = random.below(2) == 0 ? Button::Left : Button::Right;
        if (random.below(5) == 0)
            hold({}, random.between(8, 60));
        if (random.below(5) < 2) {
            const bool crawls = random.below(4) == 0;
            hold(crawls ? way | Button::Down : way, random.between(4, 30));
        } else {
            if (random.below(2) == 0) // A run-up.
                hold(way, random.between(2, 14));
            if (random.below(3) == 0) // Straight up at first.
                hold(Button::Up, random.between(4, 16));
            hold(way | Button::Up, random.between(4, 44));
        }
        const Buttons drift = random.below(2) == 0 ? way : Buttons();
        for (int tick = 0; tick < longestFlight && m_goesOn && !isSettled(); ++tick)
            hold(drift, 1);
        return m_goesOn && isSettled();
    }

private:
    void hold(Buttons buttons, int ticks)
    {
        Inputs inputs;
        inputs.at(m_player) = buttons;
        for (; ticks > 0 && m_goesOn; --ticks) {
            m_goesOn = m_rollout->hold(inputs, 1) &&
                       std::ranges::all_of(m_game->party(), &AdventureGame::Adventurer::isAlive);
        }
    }

    bool isSettled() const
    {
        return std::ranges::all_of(m_game->party(), [](const auto& one) { return one.body.isGrounded(); });
    }

    Rollout* m_rollout;
    const AdventureGame* m_game;
    int m_player;
    bool m_goesOn = true;
};

class AdventureModel final : public SearchModel {
public:
    explicit AdventureModel(const LevelSchema& level)
        : m_level(level), m_players(fewestPlayers(level)), m_exits(level.rows, adventure::exitDoor)
    {
        level.rows.forEachSymbol([this](QPoint /*cell*/, Symbol symbol) {
            if (symbol == platformer::coin)
                ++m_coins;
            else if (symbol == adventure::monster)
                ++m_monsters;
            else if (adventure::isPickUp(symbol))
                ++m_pickUps;
        });
    }

    std::unique_ptr<Game> createLightGame(int players) override
    {
        auto game = std::make_unique<AdventureGame>(m_level, players);
        game->lookUpFireballsIn(m_timeline);
        return game;
    }

    size_t bytesPerState(const Game& game) const override
    {
        // A pick-up is erased from the board, which unshares its row and the list of rows.
        const SymbolGrid& board = game.board();
        const size_t changedRows = std::min<size_t>(m_pickUps, board.height());
        const size_t ownBoard = changedRows * board.width() * sizeof(Symbol) +
                                (m_pickUps > 0 ? board.height() * sizeof(SymbolGrid::Row) : 0);
        constexpr size_t fixedBytes = 1024;
        return fixedBytes + m_coins / 8 + m_monsters * sizeof(int) + ownBoard;
    }

    SearchPlan beginAttempt(int failures) override
    {
        constexpr qint64 patienceStep = 4000;
        // The first attempt holds out for a short route. Where players must take turns, that is in the way.
        return {.extraPlayers = m_players == 1 && failures % 3 == 2 && !m_haveTwoWon ? 1 : 0,
                .patienceForGoal = patienceStep * (2 + failures) * m_players,
                .costOfTick = failures == 0 ? 0.02 : 0.007,
                .costOfRetry = 2,
                .explorationPercent = 50};
    }

    int moveCount(const Game& /*game*/) const override { return 1; }
    bool play(int /*move*/, Rollout& rollout) override { return RandomMove(rollout).play(); }

    /// Where the players stand, with which coins and boots.
    quint64 key(const Game& game) const override
    {
        Checksum sum;
        sum << asAdventure(game).coinsMark() << asAdventure(game).areGatesOpen();
        for (const AdventureGame::Adventurer& one : asAdventure(game).party()) {
            const adventure::Box& box = one.body.box();
            sum << adventure::cellOf(box.x + box.width / 2) << adventure::cellOf(2 * box.bottom())
                << (one.body.speedBootsTicks > 0) << (one.body.jumpBootsTicks > 0);
        }
        return sum.value();
    }
    std::optional<Place> place(const Game& /*game*/) const override { return std::nullopt; }

    int goalCount() const override { return m_coins + std::min(m_exits.size(), 1); }
    GoalProgress progress(const Game& game) const override
    {
        return {m_coins - asAdventure(game).actors().coinsLeft()};
    }

    /// In cells, from the players to the nearest coin, or at last to an exit.
    double distance(const Game& game) override
    {
        const ActorField& actors = asAdventure(game).actors();
        const bool seeksCoins = actors.coinsLeft() > 0;
        const auto isLeft = [&](int goal) { return !seeksCoins || !actors.takenCoins().testBit(goal); };
        const auto stepsOf = [&](const AdventureGame::Adventurer& one) {
            const CellIndex& goals = seeksCoins ? actors.coins() : m_exits;
            return goals.distanceFrom(one.body.box().cells().center(), isLeft).value_or(0);
        };
        const std::vector<AdventureGame::Adventurer>& party = asAdventure(game).party();
        const int hero = stepsOf(party.front());
        const int helper = party.size() > 1 ? stepsOf(party.back()) : hero;
        // The one who is behind counts too, since gates and ledges need both.
        return 0.6 * std::min(hero, helper) + 0.4 * std::max(hero, helper);
    }

    void noteWinWithExtraPlayers() override { m_haveTwoWon = true; }
    Solution explainFailure() const override
    {
        return {.reason = reasonWithoutRoute(m_players, m_haveTwoWon)};
    }

    std::optional<Solution> judgeWithoutSearch() const override
    {
        // The helper may start beside the hero, but never beyond a wall.
        const CellMap<bool> isOpen = floodFrom(m_level.rows, U"@&", U"x");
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
    LevelSchema m_level;
    int m_players;
    bool m_haveTwoWon = false;
    CellIndex m_exits;
    int m_coins = 0;
    int m_monsters = 0;
    int m_pickUps = 0;
    ActorTimeline m_timeline;
};

} // namespace

std::unique_ptr<SearchModel> createAdventureModel(const LevelSchema& level)
{
    return std::make_unique<AdventureModel>(level);
}

} // namespace tilecade
