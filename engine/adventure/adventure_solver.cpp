#include "adventure/adventure_solver.h"

#include "adventure/adventure_game.h"
#include "adventure/symbols.h"
#include "contract/shared_options.h"
#include "replay/replay.h"
#include "search/flood.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <deque>
#include <map>
#include <unordered_map>

namespace tilecade {

namespace {

constexpr int longestFlight = 150;
constexpr size_t mostPlaces = 200'000;
/// A search that finds no new coin in so many tries is begun again, with more patience.
constexpr int firstPatience = 12'000;

/// One player's buttons for a while; the other stands still.
struct Sally {
    int player = 0;
    InputScript buttons = {};
};

/// A moment at which everyone stands, and how it was reached.
struct Place {
    AdventureGame game;
    size_t parent = 0;
    Sally sally = {};
    int tries = 0;
    int distanceToGoal = 0;
};

class PlaceSearch {
public:
    PlaceSearch(const LevelSchema& level, int players, Random& dice)
        : m_dice(&dice), m_exits(level.rows.findAll(adventure::exitDoor)),
          m_coins(level.rows.findAll(platformer::coin))
    {
        add({AdventureGame(level, players)});
    }

    /// Makes one sally. True once one has won.
    bool advance()
    {
        const size_t from = choosePlace();
        ++m_places[from].tries;
        ++m_triesSinceCoin;
        Place next{m_places[from].game, from, {m_dice->below(m_places[from].game.players())}};
        if (!playSally(next))
            return false;
        const bool isWon = next.game.status() == Status::Won;
        isWon ? void(m_places.push_back(std::move(next))) : add(std::move(next));
        return isWon;
    }

    bool isSpent(int patience) const { return m_triesSinceCoin > patience || m_places.size() > mostPlaces; }

    Solution solution() const
    {
        std::deque<const Sally*> sallies;
        for (size_t index = m_places.size() - 1; index != 0; index = m_places[index].parent)
            sallies.push_front(&m_places[index].sally);
        QList<InputScript> scripts(m_places.front().game.players());
        for (const Sally* sally : sallies) {
            for (int player = 0; player < scripts.size(); ++player)
                player == sally->player ? scripts[player].append(sally->buttons)
                                        : scripts[player].append({}, sally->buttons.ticks());
        }
        return {.verdict = Verdict::Winnable, .route = scripts.first(), .otherRoutes = scripts.mid(1)};
    }

private:
    /// Mostly from those with the most coins, and of a few the least tried and nearest to the next goal.
    size_t choosePlace()
    {
        auto tier = m_tiers.begin();
        while (std::next(tier) != m_tiers.end() && m_dice->below(100) < 25)
            ++tier;
        const auto draw = [&] {
            return m_latest[tier->second[m_dice->below(static_cast<int>(tier->second.size()))]];
        };
        const auto cost = [&](size_t index) {
            return m_places[index].tries + 2 * m_places[index].distanceToGoal;
        };
        size_t best = draw();
        for (int more = m_dice->below(8); more > 0; --more)
            best = std::min(best, draw(), [&](size_t a, size_t b) { return cost(a) < cost(b); });
        return best;
    }

    /// False if it costs a life or ends in the air.
    bool playSally(Place& place)
    {
        AdventureGame& game = place.game;
        bool isAlive = true;
        const auto hold = [&](Buttons buttons, int ticks) {
            for (; ticks > 0 && isAlive && game.status() == Status::Playing; --ticks) {
                Inputs inputs;
                inputs.at(place.sally.player) = buttons;
                game.step(inputs);
                place.sally.buttons.append(buttons);
                isAlive = std::ranges::all_of(game.party(), &AdventureGame::Adventurer::isAlive);
            }
        };
        const auto isSettled = [&] {
            return game.status() == Status::Won ||
                   std::ranges::all_of(game.party(), [](const auto& one) { return one.body.isGrounded(); });
        };
        const Buttons way = m_dice->below(2) == 0 ? Button::Left : Button::Right;
        if (m_dice->below(5) == 0)
            hold({}, m_dice->between(8, 60));
        if (m_dice->below(5) < 2) {
            hold(m_dice->below(4) == 0 ? way | Button::Down : way, m_dice->between(4, 30));
        } else {
            hold(way, m_dice->below(2) * m_dice->between(2, 14));
            hold(Button::Up, m_dice->below(3) == 0 ? m_dice->between(4, 16) : 0);
            hold(way | Button::Up, m_dice->between(4, 44));
        }
        const Buttons drift = m_dice->below(2) == 0 ? way : Buttons();
        for (int tick = 0; tick < longestFlight && isAlive && !isSettled(); ++tick)
            hold(drift, 1);
        return isAlive && isSettled();
    }

    void add(Place place)
    {
        Checksum key;
        key << place.game.coinsMark() << place.game.areGatesOpen();
        for (const AdventureGame::Adventurer& one : place.game.party()) {
            const adventure::Box& box = one.body.box();
            key << adventure::cellOf(box.x + box.width / 2) << adventure::cellOf(2 * box.bottom())
                << (one.body.speedBootsTicks > 0) << (one.body.jumpBootsTicks > 0);
        }
        const auto [known, isNew] = m_spots.try_emplace(key.value(), m_latest.size());
        if (!isNew && m_places[m_latest[known->second]].game.tick() <= place.game.tick())
            return;

        const int coins = place.game.actors().coinsLeft();
        if (isNew) {
            m_triesSinceCoin = m_tiers.empty() || coins < m_tiers.begin()->first ? 0 : m_triesSinceCoin;
            m_tiers[coins].push_back(known->second);
            m_latest.emplace_back();
        }
        place.distanceToGoal = distanceToGoal(place.game);
        m_latest[known->second] = m_places.size();
        m_places.push_back(std::move(place));
    }

    int distanceToGoal(const AdventureGame& game) const
    {
        int nearest = std::numeric_limits<int>::max();
        for (const QPoint goal : game.actors().coinsLeft() == 0 ? m_exits : m_coins) {
            if (game.actors().coinsLeft() > 0 && !game.actors().hasCoinAt(goal))
                continue;
            for (const AdventureGame::Adventurer& one : game.party())
                nearest = std::min(nearest, (one.body.box().cells().center() - goal).manhattanLength());
        }
        return nearest;
    }

    Random* m_dice;
    QList<QPoint> m_exits;
    QList<QPoint> m_coins;
    std::deque<Place> m_places;
    /// A spot is where the players stand, with which coins and boots. These number the spots, and give the
    /// soonest place found for each.
    std::unordered_map<quint64, size_t> m_spots;
    std::vector<size_t> m_latest;
    /// The spots by the coins that are left.
    std::map<int, std::vector<size_t>> m_tiers;
    int m_triesSinceCoin = 0;
};

QList<QPoint> shutAwayGoals(const SymbolGrid& rows)
{
    // The helper may start beside the hero, but never beyond a wall.
    const CellMap<bool> isOpen = floodFrom(rows, U"@&", U"x");
    const auto isReached = [&](QPoint cell) { return isOpen[cell]; };
    QList<QPoint> coins = rows.findAll(platformer::coin);
    coins.removeIf(isReached);
    const QList<QPoint> exits = rows.findAll(adventure::exitDoor);
    return std::ranges::any_of(exits, isReached) ? coins : coins + exits;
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

} // namespace

Solution solveAdventure(const LevelSchema& level, const SolveOptions& options)
{
    if (const QList<QPoint> goals = shutAwayGoals(level.rows); !goals.isEmpty())
        return {.verdict = Verdict::Unwinnable,
                .unreached = goals,
                .reason = QCoreApplication::translate("Solver", "Walls shut away a coin or the exit")};

    const QDeadlineTimer deadline(options.timeLimit);
    const int offered = fewestPlayers(level);
    // A win by two does not prove a level for one, but tells its author what may be wrong.
    bool haveTwoWon = false;
    Random dice;
    for (int round = 0;; ++round) {
        const int players = round % 3 == 2 && !haveTwoWon ? 2 : offered;
        PlaceSearch search(level, players, dice);
        for (int tries = 0; !search.isSpent(firstPatience * (2 + round) * offered); ++tries) {
            if (tries % 64 == 0 && (deadline.hasExpired() || (options.isCancelled && options.isCancelled())))
                return {.reason = reasonWithoutRoute(offered, haveTwoWon)};
            if (!search.advance())
                continue;
            if (players == offered)
                return search.solution();
            haveTwoWon = true;
            break;
        }
    }
}

} // namespace tilecade
