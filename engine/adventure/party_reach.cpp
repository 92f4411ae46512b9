#include "adventure/party_reach.h"

#include "adventure/adventure_game.h"
#include "adventure/adventure_options.h"
#include "adventure/formats.h"
#include "adventure/symbols.h"
#include "adventure/tile_effects.h"

namespace tilecade::adventure {

std::unique_ptr<PartyReach> PartyReach::of(const LevelSchema& level, int players, const Budget& budget)
{
    if (budget.isSpent())
        return nullptr;
    auto reach = std::make_unique<PartyReach>(level, players, budget);
    if (reach->terrain().hasUnknownTile || reach->isSpent())
        return nullptr;
    reach->flood();
    while (!reach->isSpent() && reach->unlockGates())
        reach->flood();
    return reach->isSpent() ? nullptr : std::move(reach);
}

PartyReach::PartyReach(const LevelSchema& level, int players, const Budget& budget)
    : m_terrains(players, Terrain(playedRows(level))), m_hasSpareLife(options::lives.in(level) > 1),
      m_stop(budget.stopCheck()), m_mostBytes(budget.bytes), m_items(level.rows.size())
{
    if (players == 1 && mayRespawn() && !budget.isSpent())
        m_terrains.front().addMovingDangers();
    for (int player = 0; player < players; ++player) {
        m_forms.push_back(&forms.at(AdventureGame::formOf(level, player)));
        m_homes.push_back(AdventureGame::homeOf(terrain().rows, player));
    }
    // Each player's speed counts, since one may carry the other.
    int step = terrain().drift;
    for (const Form* form : m_forms)
        step += runSpeedOf(*form, {.speed = terrain().rows.find(speedBoots).has_value()});
    const int safeColumns = mayRespawn() ? cellOf(step * feel::safetyTicks) + 3 : 0;
    for (Terrain& own : m_terrains)
        own.addSpikes(m_homes, safeColumns);
}

bool PartyReach::isSpent()
{
    return m_stop.shouldStop() || std::ranges::any_of(m_players, [this](const Player& player) {
               return player.graph.bytes() > m_mostBytes / m_players.size();
           });
}

void PartyReach::flood()
{
    const bool areTwo = m_forms.size() > 1;
    m_players.clear();
    for (size_t index = 0; index < m_forms.size(); ++index) {
        FloorGraph& graph =
            m_players.emplace_back(Player{{m_terrains[index], *m_forms[index], areTwo}, &m_terrains[index]})
                .graph;
        graph.tracer().shouldStop = [this] { return m_stop.shouldStop(); };
        graph.indexOf({.kind = FloorGraph::Node::Kind::Spawn, .cell = m_homes[index]});
    }
    const auto hasNewNodes = [](const Player& player) { return player.followed < player.graph.nodeCount(); };
    while (!isSpent()) {
        for (Player& player : m_players)
            followNodes(player);
        if (!areTwo || areBothFallingForEver())
            return;
        const auto before = std::pair(m_partners, m_boots);
        for (Player& player : m_players)
            jumpFromPartner(player);
        if (before == std::pair(m_partners, m_boots) && std::ranges::none_of(m_players, hasNewNodes))
            return;
    }
}

void PartyReach::followNodes(Player& player)
{
    Silhouette* silhouette = m_players.size() > 1 ? &m_partners : nullptr;
    for (; player.followed < player.graph.nodeCount() && !isSpent(); ++player.followed)
        takeItems(player, player.graph.movesFrom(player.followed, silhouette));
}

void PartyReach::takeItems(Player& player, const FloorGraph::Moves& moves)
{
    for (const ArcEnds::Touch& touch : moves.touches) {
        const TileEffects& effects = effectsOf(terrain().rows.at(touch.cell));
        if (effects.opening == TileEffects::Opening::WhilePressed)
            player.plates.insert(touch.cell);
        else if (effects.opening == TileEffects::Opening::ForGood)
            m_openers.insert(terrain().rows.at(touch.cell));
        m_items.insert(touch.cell);
        m_boots = m_boots | effects.boots;
        if (effects.isCheckpoint && mayRespawn()) {
            for (Player& anyone : m_players)
                anyone.graph.indexOf({.kind = FloorGraph::Node::Kind::Spawn, .cell = touch.cell});
        }
    }
}

/// Of two who only ever fall from the same height, the higher one is the slower, and never lands on the
/// other.
bool PartyReach::areBothFallingForEver() const
{
    return m_homes.front().y() == m_homes.back().y() &&
           std::ranges::all_of(m_players, [](const Player& player) {
               return player.graph.nodeCount() == 1 && !Abilities(player.graph.form()).glides();
           });
}

// A player can jump from the partner's head, also in mid-air. To climb by turns, the lower one would have to
// overtake the one who has just jumped off, and then fall faster. Gravity is the same for both, so that works
// only if the jump was cut short or is over, and then its player has no height left to answer with. So one of
// the two always comes straight from a floor, and their landing lies in the silhouette of such flights.
// A glide or jump boots break this argument. With those, any number of turns is allowed.
void PartyReach::jumpFromPartner(Player& rider)
{
    const bool mayTakeTurns = m_boots.jump || std::ranges::any_of(m_forms, [](const Form* form) {
                                  return Abilities(*form).glides();
                              });
    const Abilities player(rider.graph.form(), m_boots);
    FloorGraph::Node from = rider.graph.node(0);
    from.boots = m_boots;
    takeItems(rider, rider.graph.movesOf(
                         rider.graph.tracer().jumping(player, m_partners.launchesFor(player, *rider.terrain),
                                                      mayTakeTurns ? &m_partners : nullptr),
                         from));
}

/// A lone player gets into a gate only in the tick after pressing the plate.
QRect PartyReach::gatesInReachOf(QPoint cell, const Form& form) const
{
    const Abilities player(form, m_boots);
    const Box pressed = itemBox(terrain().rows.at(cell), cell, player.width);
    const int rise = player.height + (terrain().launchers.isEmpty() ? player.jumpSpeed
                                                                    : fastestThrow + feel::movingFloorSpeed);
    const auto within = [&](int step) {
        const int side = player.width + step + terrain().drift;
        return Box{pressed.x - side, pressed.y - rise, pressed.width + 2 * side,
                   pressed.height + rise + player.height + feel::fastestFall}
            .cells();
    };
    const QRect running = within(player.runSpeed);
    bool maySlide = false;
    for (int row = running.top(); row < cell.y(); ++row)
        terrain().floors.forEachRun(row, running.left(), running.right(), [&](int, int) { maySlide = true; });
    if (m_forms.size() > 1) // A partner may carry the player further.
        return within(2 * player.runSpeed + feel::cornerSlide);
    return maySlide ? within(player.runSpeed + feel::cornerSlide) : running;
}

bool PartyReach::unlockGates()
{
    bool hasUnlocked = false;
    for (size_t index = 0; index < m_players.size(); ++index) {
        Terrain& own = m_terrains[index];
        QSet<Symbol> openers = m_openers;
        for (const QPoint cell : m_players.size() > 1 ? m_players[1 - index].plates : QSet<QPoint>())
            openers.insert(own.rows.at(cell));
        for (const Symbol opener : std::as_const(openers))
            hasUnlocked = own.unlock(opener, own.rows.bounds()) || hasUnlocked;
        for (const QPoint cell : std::as_const(m_players[index].plates))
            hasUnlocked = own.unlock(own.rows.at(cell), gatesInReachOf(cell, *m_forms[index])) || hasUnlocked;
    }
    return hasUnlocked;
}

QList<QPoint> PartyReach::lostGoals() const
{
    const SymbolGrid& rows = terrain().rows;
    const auto isReached = [this](QPoint cell) { return m_items.has(cell); };
    QList<QPoint> goals = rows.findAll(platformer::coin);
    goals.removeIf(isReached);
    if (const QList<QPoint> exits = rows.findAll(exitDoor); std::ranges::none_of(exits, isReached))
        goals += exits;
    return goals;
}

ReachBound PartyReach::bound() const
{
    const QSize size = terrain().rows.size();
    ReachBound bound{CellMap<bool>(size), CellMap<bool>(size), lostGoals()};
    const auto mark = [](CellMap<bool>& cells, int row, int first, int last) {
        for (int column = first; column <= last; ++column)
            cells[{column, row}] = true;
    };
    for (const Player& player : m_players) {
        for (int row = 0; row < size.height(); ++row) {
            player.graph.tracer().touched().forEachRun(
                row, 0, size.width(), [&](int first, int last) { mark(bound.touched, row, first, last); });
        }
        for (int index = 0; index < player.graph.nodeCount(); ++index) {
            if (const FloorGraph::Node& node = player.graph.node(index);
                node.kind == FloorGraph::Node::Kind::Floor) {
                const QRect cells = player.graph.floors().cellsOf(node.floor);
                mark(bound.stood, cells.top(), cells.left(), cells.right());
            }
        }
    }
    return bound;
}

} // namespace tilecade::adventure
