#pragma once

#include "adventure/floor_graph.h"
#include "contract/analysis_hooks.h"

#include <QSet>

namespace tilecade::adventure {

/// All that a level's players may get to, together. What lies outside it is out of reach.
class PartyReach {
public:
    /// Null if the budget does not suffice, or the level has a tile whose effect is unknown.
    static std::unique_ptr<PartyReach> of(const LevelSchema& level, int players, const Budget& budget);

    PartyReach(const LevelSchema& level, int players, const Budget& budget);
    Q_DISABLE_COPY_MOVE(PartyReach)

    /// As the hero finds it.
    const Terrain& terrain() const { return m_terrains.front(); }
    /// Its nodes are those that the hero may get to. The first is the start.
    FloorGraph& heroGraph() { return m_players.front().graph; }
    /// A death need not end the level.
    bool mayRespawn() const { return m_hasSpareLife || terrain().hasExtraLife; }
    /// The coins out of reach, and the exits if all are.
    QList<QPoint> lostGoals() const;
    ReachBound bound() const;

    /// The time or the memory has run out.
    bool isSpent();

private:
    struct Player {
        FloorGraph graph;
        const Terrain* terrain;
        /// Those that it may press.
        QSet<QPoint> plates = {};
        /// The nodes before this one have been followed.
        int followed = 0;
    };

    void flood();
    void followNodes(Player& player);
    void takeItems(Player& player, const FloorGraph::Moves& moves);
    bool areBothFallingForEver() const;
    void jumpFromPartner(Player& rider);
    /// True if there were more.
    bool unlockGates();
    QRect gatesInReachOf(QPoint cell, const Form& form) const;

    /// For each player, since gates open only for one whose partner gets to a plate.
    std::vector<Terrain> m_terrains;
    std::vector<const Form*> m_forms;
    QList<QPoint> m_homes;
    bool m_hasSpareLife;
    StopCheck m_stop;
    size_t m_mostBytes;

    std::deque<Player> m_players;
    /// What a player may land on, besides the level.
    Silhouette m_partners;
    CellBits m_items;
    /// That anyone may have found.
    Boots m_boots;
    /// The same for keys and levers.
    QSet<Symbol> m_openers;
};

} // namespace tilecade::adventure
