#include "search/search_tree.h"

#include "core/input_script.h"

#include <algorithm>

namespace tilecade {

SearchTree::SearchTree(Waypoint start, size_t mostGames)
    : m_start(std::move(start.game)), m_mostGames(std::max<size_t>(mostGames, 1)),
      m_holds(std::move(start.route))
{
    m_entries.push_back({{.tick = m_start->tick(),
                          .heldFor = m_holds.empty() ? InputScript::maxTicks : m_holds.back().ticks}});
}

int SearchTree::add(const Node& node, std::span<const Hold> move)
{
    m_entries.push_back({node, static_cast<int>(m_holds.size())});
    for (const Hold& hold : move)
        m_holds.push_back(hold);
    return size() - 1;
}

void SearchTree::truncate(int newSize)
{
    if (newSize == size())
        return;
    m_holds.resize(m_entries[newSize].firstHold);
    m_entries.resize(newSize);
}

std::span<const Hold> SearchTree::moveTo(int node) const
{
    return {m_holds.begin() + m_entries[node].firstHold,
            node + 1 < size() ? m_holds.begin() + m_entries[node + 1].firstHold : m_holds.end()};
}

std::vector<Hold> SearchTree::routeTo(int node) const
{
    std::vector<Hold> route;
    for (; node >= root; node = m_entries[node].node.parent) {
        const std::span<const Hold> move = moveTo(node);
        route.insert(route.end(), move.rbegin(), move.rend());
    }
    std::ranges::reverse(route);
    return route;
}

void SearchTree::keepGame(int node, std::unique_ptr<Game> game)
{
    if (node == root)
        return;
    // By chance, which leaves every node some ancestor that is not far off.
    if (m_slots.size() == m_mostGames)
        releaseGame(m_slots[m_random.below(static_cast<int>(m_slots.size()))].node);
    m_entries[node].slot = static_cast<int>(m_slots.size());
    m_slots.push_back({std::move(game), node});
}

std::unique_ptr<Game> SearchTree::releaseGame(int node)
{
    const int slot = m_entries[node].slot;
    if (slot == noSlot)
        return nullptr;
    std::swap(m_slots[slot], m_slots.back());
    m_entries[m_slots[slot].node].slot = slot;
    m_entries[node].slot = noSlot;
    std::unique_ptr<Game> game = std::move(m_slots.back().game);
    m_slots.pop_back();
    return game;
}

std::unique_ptr<Game> SearchTree::takeGame(int node, StopCheck& stop)
{
    if (std::unique_ptr<Game> kept = releaseGame(node))
        return kept;
    std::vector<int> missing;
    for (; node != root && m_entries[node].slot == noSlot; node = m_entries[node].node.parent)
        missing.push_back(node);
    std::unique_ptr<Game> game = (node == root ? m_start : m_slots[m_entries[node].slot].game)->clone();
    for (auto step = missing.rbegin(); step != missing.rend(); ++step) {
        for (const Hold& hold : moveTo(*step)) {
            for (int tick = 0; tick < hold.ticks; ++tick) {
                if (stop.shouldStop())
                    return nullptr;
                game->step(hold.inputs);
            }
        }
    }
    return game;
}

size_t SearchTree::bytes() const
{
    return m_entries.capacity() * sizeof(Entry) + m_holds.capacity() * sizeof(Hold) +
           m_slots.capacity() * sizeof(Slot);
}

} // namespace tilecade
