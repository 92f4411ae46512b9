#pragma once

#include "search/key_table.h"
#include "search/recorded_rollout.h"

#include <set>

namespace tilecade {

/// What the attempts on one level share.
struct SearchContext {
    SearchModel& model;
    const SolveOptions& options;
    StopCheck& stop;
    SolveProgress progress;
    /// Each search takes another, so that none repeats the last.
    quint64 nextSeed = 0;
};

/// One attempt to find a win.
///
/// The stage with the most goals is searched first, and within it the cheapest state. A state's cost is its
/// distance, its time and how often the search has been in its place. So a state like an earlier one is not
/// dropped but put off, and the search grows finer just where it is held up.
class BestFirstSearch {
public:
    enum class End {
        Won,
        /// Every state that the moves lead to was tried.
        Exhausted,
        Stuck,
        MemoryFull,
        Stopped,
    };

    BestFirstSearch(SearchContext& context, const SearchPlan& plan, Waypoint start);

    End run();
    /// After End::Won.
    std::vector<Hold> winningRoute() const { return m_tree.routeTo(m_winner.value_or(SearchTree::root)); }
    /// The point on the best route that lies a few goals before its end. None if that is no gain on the
    /// start.
    std::optional<Waypoint> safeWaypoint();

private:
    /// One for each key.
    struct State {
        int node = 0;
        float cost = 0;
        int tries = 0;
    };

    struct Candidate {
        float cost;
        int state;
        bool operator<(const Candidate& other) const { return cost > other.cost; }
    };

    struct Stage {
        GoalProgress progress;
        /// A heap, the cheapest first.
        std::vector<Candidate> open = {};
        qint64 tried = 0;
        qint64 triedAtLastNewPlace = 0;
    };

    struct Choice {
        int stage;
        int state;
        bool hasLeftQueue;
    };

    size_t tableBytes() const;
    bool isStuck(const Stage& stage) const;
    Choice takeCheapest();
    Choice drawByChance();
    void expand(const Choice& choice);
    void retryAfterWait(int node);

    Hold lastHoldOf(int node) const;
    int addNode(int parent, int goalsReached);
    bool keepResult(int parent);
    int stageOf(const GoalProgress& progress);
    double costOfVisit(const Game& game, Stage& stage);
    void enqueue(int stage, int state);

    SearchContext* m_context;
    SearchModel* m_model;
    SearchPlan m_plan;
    SearchTree m_tree;
    RecordedRollout m_rollout;

    std::vector<State> m_states;
    std::vector<Stage> m_stages;
    /// Both give an index counted from 1.
    KeyTable m_stateByKey;
    KeyTable m_stageByKey;
    KeyTable m_visits;
    /// The goals and the index of each stage that has states to try.
    std::set<std::pair<int, int>> m_openStages;
    std::optional<int> m_currentStage;

    int m_best = SearchTree::root;
    qint64 m_triedSinceBest = 0;
    std::optional<int> m_winner;
    bool m_hasDroppedALongRoute = false;
};

} // namespace tilecade
