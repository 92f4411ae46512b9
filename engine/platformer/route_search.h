#pragma once

#include "core/input_script.h"
#include "core/random.h"
#include "platformer/actor_timeline.h"
#include "platformer/distance_field.h"
#include "platformer/player.h"
#include "platformer/visit_counter.h"

#include <functional>
#include <map>
#include <queue>
#include <set>

namespace tilecade {

/// A point along a route, from which a search can go on.
struct Waypoint {
    Player player;
    InputScript route;
    std::vector<bool> taken;
};

struct SearchSettings {
    /// From 0. Each step tells more states apart and gives up later.
    int thoroughness = 0;
    int shortestHold = 1;
    quint64 seed = 0;
    /// For each coin. The search heads for the most urgent ones that are left.
    std::vector<int> urgency;
    /// Called now and then with the states tried since the last call and the most coins held. False stops the
    /// search.
    std::function<bool(int statesTried, int coins)> keepGoing;
};

/// One best-first search for a route through all coins, over real states of the player.
///
/// States with the same coins form a *stage*. The stage with the most coins is searched first, and within
/// it the state nearest to a coin. A state like one seen before is not dropped but put back in the queue,
/// further each time, so the search refines itself just where it is held up.
class RouteSearch {
public:
    enum class End { Won, Stuck, MemoryFull, Stopped };

    RouteSearch(const Level& level, ActorTimeline& timeline, DistanceField& distances, Waypoint start,
                SearchSettings settings);

    End run();
    /// The state with the most coins, or the one this many coins before it on its route.
    Waypoint best(int coinsBack = 0) const;

private:
    enum class Fate { Alive, Lava, Fireball };

    struct Node {
        Vector pos;
        double fallSpeed;
        int tick;
        int parent;
        int stage;
        quint8 buttons;
        bool armed;
    };

    struct Candidate {
        float cost;
        int node;
        bool operator<(const Candidate& other) const { return cost > other.cost; }
    };

    struct Stage {
        std::vector<bool> taken;
        int coins = 0;
        quint64 key = 0;
        std::priority_queue<Candidate> open = {};
        /// The slots of the coins to head for, chosen when the stage is first searched.
        std::vector<QPoint> targets = {};
        int tried = 0;
        int triedAtLastDiscovery = 0;
    };

    Player playerOf(const Node& node) const;
    void enterStage(int index);
    std::vector<QPoint> chooseTargets(const Stage& stage, QPoint from);
    int stageAfterTaking(int stage, int coin);
    bool isStuck(const Stage& stage) const;
    void expand(int node);
    void retime(int node);
    Fate hold(Node& state, Buttons buttons, int ticks);
    bool add(const Node& node);
    std::optional<double> repetitionCost(const Node& node);

    const Level* m_level;
    ActorTimeline* m_timeline;
    DistanceField* m_distances;
    Waypoint m_start;
    SearchSettings m_settings;
    Random m_random;

    std::vector<Node> m_nodes;
    std::vector<Stage> m_stages;
    std::map<quint64, int> m_stageByKey;
    /// The coins and index of each stage that has states to try.
    std::set<std::pair<int, int>> m_openStages;
    VisitCounter m_visits;
    int m_currentStage = -1;
    int m_bestNode = 0;
    int m_triedSinceBest = 0;
};

} // namespace tilecade
