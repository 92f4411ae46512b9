#include "adventure/random_move.h"

#include "adventure/symbols.h"

#include <algorithm>

namespace tilecade::adventure {
namespace {

class RandomMove {
public:
    explicit RandomMove(Rollout& rollout)
        : m_rollout(&rollout), m_game(&asAdventure(rollout.game())),
          m_player(rollout.random().below(m_game->players()))
    {}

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
        for (int tick = 0; tick < longestFlight && m_goesOn && !isSettled(*m_game); ++tick)
            hold(drift, 1);
        return m_goesOn && isSettled(*m_game);
    }

private:
    void hold(Buttons buttons, int ticks)
    {
        Inputs inputs;
        inputs.at(m_player) = buttons;
        for (; ticks > 0 && m_goesOn; --ticks) {
            m_goesOn = m_rollout->hold(inputs, 1) &&
                       areAllAlive(*m_game);
        }
    }

    Rollout* m_rollout;
    const AdventureGame* m_game;
    int m_player;
    bool m_goesOn = true;
};

} // namespace

size_t bytesPerAdventureGame(const SymbolGrid& rows)
{
    size_t coins = 0;
    size_t monsters = 0;
    size_t pickUps = 0;
    rows.forEachSymbol([&](QPoint /*cell*/, Symbol symbol) {
        if (symbol == platformer::coin)
            ++coins;
        else if (symbol == monster)
            ++monsters;
        else if (isPickUp(symbol))
            ++pickUps;
    });
    // A pick-up is erased from the board, which unshares its row and the list of rows.
    const size_t changedRows = std::min<size_t>(pickUps, rows.height());
    const size_t ownBoard = changedRows * rows.width() * sizeof(Symbol) +
                            (pickUps > 0 ? rows.height() * sizeof(SymbolGrid::Row) : 0);
    constexpr size_t fixedBytes = 1024;
    return fixedBytes + coins / 8 + monsters * sizeof(int) + ownBoard;
}

bool areAllAlive(const AdventureGame& game)
{
    return std::ranges::all_of(game.party(), &Adventurer::isAlive);
}

bool isSettled(const AdventureGame& game)
{
    return std::ranges::all_of(game.party(),
                               [](const Adventurer& one) { return one.isAlive() && one.body.isGrounded(); });
}

bool playRandomMove(Rollout& rollout)
{
    return RandomMove(rollout).play();
}

} // namespace tilecade::adventure
