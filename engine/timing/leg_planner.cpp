#include "timing/leg_planner.h"

#include "core/checksum.h"
#include "timing/leg_sampler.h"

#include <deque>

namespace tilecade::timing {
namespace {

// Costs are in ticks.
constexpr double costOfChange = 35;
constexpr double costOfTwitch = 400;
constexpr double costOfGoalLeft = 30;
constexpr double costOfVisit = 90;
constexpr double weightOfEstimate = 3.5;

/// Steep enough that no short cut pays for a tight move.
double riskOfWindow(Window window)
{
    constexpr double scale = 300'000;
    const bool isTight = window.ticks <= TimedMove::widestTightWindow;
    const double risk = scale / (window.ticks * window.ticks * window.ticks);
    if (isTight)
        return 2 * risk;
    return window.isHarmless ? risk / 3 : risk;
}

/// A brief tap against the direction of travel.
bool isTwitch(const Leg& leg, size_t hold)
{
    constexpr int longestTwitch = 5;
    if (hold == 0 || hold + 1 == leg.holds.size() || leg.holds[hold].ticks > longestTwitch)
        return false;
    const Buttons against = reversed(directionOf(leg.buttonsOf(hold)));
    return against && leg.holds[hold].ticks > 0 && directionOf(leg.buttonsOf(hold - 1)) == against &&
           directionOf(leg.buttonsOf(hold + 1)) == against;
}

double costWithoutRisk(const Foothold& start, const Leg& leg)
{
    double cost = costOfChange * leg.buttonChangesAfter(start.runner.held());
    for (size_t hold = 0; hold < leg.holds.size(); ++hold)
        cost += 0.5 * leg.holds[hold].ticks + (isTwitch(leg, hold) ? costOfTwitch : 0);
    return cost;
}

/// Weighted A* over footholds. Measuring a leg costs far more than finding one, so a leg is taken to be
/// without risk until its turn comes.
class LegPlanner {
public:
    LegPlanner(const Foothold& start, Guide& guide, const PlanOptions& options)
        : m_track(&start.runner.track()), m_guide(&guide), m_options(options), m_firstWork(m_track->work),
          m_firstTimeLeft(options.deadline.remainingTime()),
          m_mostNodes(options.mostBytes / (m_track->model->bytesPerGame() + bytesPerNode)),
          m_random(options.seed)
    {
        Node& root = m_nodes.emplace_back();
        root.timed = TimedLeg{{}, {}, start};
        place(root, start.runner);
        m_farthest = &root;
        m_open.push_back(&root);
    }

    Plan run()
    {
        const int mostStalls = m_options.patience + 25;
        while (m_stalls < mostStalls && m_track->work < m_options.mostWork && m_nodes.size() < m_mostNodes &&
               !m_options.deadline.hasExpired() && !m_track->stop.shouldStop()) {
            Node& node = next();
            if (!node.timed)
                measure(node);
            else if (node.isAtEnd)
                return {legsTo(node), true};
            else
                expand(node);
        }
        return {legsTo(*m_farthest), false};
    }

private:
    static constexpr size_t bytesPerNode = 1500;

    struct Node {
        const Node* parent = nullptr;
        /// Legs that lead here, until the best of them is known.
        std::vector<Leg> drafts;
        std::optional<TimedLeg> timed;
        double cost = 0;
        /// Of the last leg.
        double risk = 0;
        /// What the way here cost that could not be avoided.
        double credit = 0;
        Guide::Estimate estimate;
        /// The estimate, and the goals that are left.
        double rest = 0;
        bool isAtEnd = false;
        /// The same for states that are as good as each other.
        quint64 key = 0;
        /// How often a state of its key was expanded, whatever the time.
        int* visits = nullptr;

        double priority() const { return cost - credit + weightOfEstimate * rest + costOfVisit * *visits; }
    };

    static quint64 placeKey(const Runner& runner)
    {
        const double cellsPerPart = runner.players() > 1 ? 1.5 : 3;
        Checksum key;
        key << runner.stage() << runner.hasWon();
        for (int player = 0; player < runner.players(); ++player) {
            const Runner::Stance& stance = runner.stance(player);
            key << stance.floor.value_or(0)
                << static_cast<int>((stance.isOnWall ? stance.place.y() : stance.place.x()) / cellsPerPart);
            if (stance.isCarried)
                key << static_cast<int>(stance.place.y() / cellsPerPart);
        }
        return key.value();
    }

    static quint64 stateKey(const Runner& runner)
    {
        constexpr int ticksPerPhase = 40;
        Checksum key;
        key << placeKey(runner);
        for (int player = 0; player < runner.players(); ++player) {
            key << runner.held().at(player).toInt()
                << (runner.stance(player).isNearDanger ? runner.tick() / ticksPerPhase : -1);
        }
        return key.value();
    }

    void place(Node& node, const Runner& runner)
    {
        // A floor that the guide never used may only look near, so it is hardly a step forward.
        constexpr double longestStepOffGuide = 25;
        node.isAtEnd = m_guide->isAtEnd(runner);
        if (node.isAtEnd)
            node.estimate = {0, 0};
        else
            node.estimate = m_guide->estimate(
                runner, node.parent ? node.parent->estimate.ticks - longestStepOffGuide : 0);
        const auto goalsLeft = static_cast<double>(runner.goalsTaken().count(false));
        node.rest = node.isAtEnd ? 0 : node.estimate.ticks + costOfGoalLeft * goalsLeft;
        node.key = stateKey(runner);
        node.visits = &m_visits[placeKey(runner)];
    }

    static double plainCost(const Node& parent, const Leg& leg)
    {
        return parent.cost + costWithoutRisk(parent.timed->end, leg);
    }

    bool isOutdone(quint64 key, double cost) const
    {
        const auto known = m_leastCosts.find(key);
        return known != m_leastCosts.end() && known->second <= cost;
    }

    bool isProgress(const Node& node) const
    {
        constexpr double leastStep = 12;
        return node.isAtEnd || (node.estimate.point && node.rest < m_farthest->rest - leastStep);
    }

    /// Less if more of the work or the time is used than of the way.
    int patience() const
    {
        constexpr double allowance = 0.3;
        const auto share = [](double used, double all) { return used / std::max(all, 1.0); };
        const double work = share(static_cast<double>(m_track->work - m_firstWork),
                                  static_cast<double>(m_options.mostWork - m_firstWork));
        const double time = m_firstTimeLeft < 0
                                ? 0
                                : 1 - share(static_cast<double>(m_options.deadline.remainingTime()),
                                            static_cast<double>(m_firstTimeLeft));
        const double way = 1 - share(m_farthest->rest, m_nodes.front().rest);
        return std::max(work, time) > allowance + way / 2 ? 1 : m_options.patience;
    }

    /// The cheapest, unless the search has looked long enough for a way round the cheapest step forward.
    Node& next()
    {
        constexpr double riskPerStall = 50;
        Node* best = nullptr;
        Node* forward = nullptr;
        for (Node* node : m_open) {
            if (!best || node->priority() < best->priority())
                best = node;
            if (isProgress(*node) && (!forward || node->priority() < forward->priority()))
                forward = node;
        }
        if (!forward || forward == best || m_stalls == 0)
            return *best;
        if (!forward->timed)
            return *forward;
        if (m_stalls < std::min<double>(patience(), 1 + forward->risk / riskPerStall))
            return *best;
        forward->credit += forward->priority() - best->priority() + costOfChange;
        return *forward;
    }

    void measure(Node& node)
    {
        const Node& parent = *node.parent;
        for (const Leg& draft : std::exchange(node.drafts, {})) {
            const double least = plainCost(parent, draft);
            if (isOutdone(node.key, least) || (node.timed && node.cost <= least + costOfChange))
                break;
            std::optional<TimedLeg> timed = centreLeg(parent.timed->end, draft);
            if (!timed)
                continue;
            const double risk = riskOf(*timed);
            if (const double cost = plainCost(parent, timed->leg) + risk; !node.timed || cost < node.cost) {
                node.timed = std::move(timed);
                node.cost = cost;
                node.risk = risk;
            }
        }
        if (node.timed)
            place(node, node.timed->end.runner);
        if (node.timed && !isOutdone(node.key, node.cost))
            m_leastCosts[node.key] = node.cost;
        else
            std::erase(m_open, &node);
    }

    Sampling samplingFor(const Node& node) const
    {
        Sampling sampling{*node.visits};
        if (const std::optional<int> point = node.estimate.point) {
            for (int player = 0; player < node.timed->end.runner.players(); ++player)
                sampling.stops.at(player) = m_guide->placeAt(*point, player).x();
            if (sampling.effort > 0 || m_options.copiesGuide)
                sampling.takeoff = m_guide->takeoffAfter(*point);
        }
        return sampling;
    }

    void expand(Node& node)
    {
        m_stalls = isProgress(node) ? 0 : m_stalls + 1;
        if (m_stalls == 0)
            m_farthest = &node;
        std::map<quint64, Node> children;
        const auto note = [&](const Leg& leg, const Runner& end) {
            const quint64 key = stateKey(end);
            if (isOutdone(key, plainCost(node, leg)))
                return true;
            const auto [entry, isNew] = children.try_emplace(key);
            Node& child = entry->second;
            if (isNew) {
                child.parent = &node;
                child.credit = node.credit;
                place(child, end);
            }
            child.drafts.push_back(leg);
            return true;
        };
        sampleLegs(node.timed->end.runner, samplingFor(node), m_random, note);
        ++*node.visits;
        for (auto& [key, child] : children) {
            keepSimplest(child);
            m_open.push_back(&m_nodes.emplace_back(std::move(child)));
        }
        forgetWorst();
    }

    /// Of drafts that differ only in their times, the middle one is the likeliest to have room on both sides.
    static void keepSimplest(Node& child)
    {
        constexpr size_t mostDrafts = 4;
        std::map<quint64, std::vector<Leg>> byForm;
        for (Leg& draft : std::exchange(child.drafts, {})) {
            Checksum form;
            form << draft.isCopy << draft.player << (draft.holds.front().ticks > 0);
            for (size_t hold = 0; hold < draft.holds.size(); ++hold)
                form << draft.buttonsOf(hold).toInt();
            byForm[form.value()].push_back(std::move(draft));
        }
        for (auto& [form, drafts] : byForm)
            child.drafts.push_back(std::move(drafts[drafts.size() / 2]));
        std::ranges::stable_sort(child.drafts, {},
                                 [&](const Leg& leg) { return plainCost(*child.parent, leg); });
        if (child.drafts.size() > mostDrafts) {
            child.drafts.erase(std::remove_if(child.drafts.begin() + mostDrafts, child.drafts.end(),
                                              [](const Leg& leg) { return !leg.isCopy; }),
                               child.drafts.end());
        }
        child.cost = plainCost(*child.parent, child.drafts.front());
    }

    void forgetWorst()
    {
        constexpr size_t mostOpen = 1500;
        if (m_open.size() < 2 * mostOpen)
            return;
        std::ranges::stable_sort(m_open, {}, &Node::priority);
        m_open.resize(mostOpen);
    }

    static Legs legsTo(const Node& last)
    {
        Legs legs;
        for (const Node* node = &last; node->parent; node = node->parent)
            legs.push_back(*node->timed);
        std::ranges::reverse(legs);
        return legs;
    }

    Track* m_track;
    Guide* m_guide;
    PlanOptions m_options;
    qint64 m_firstWork;
    /// Negative without a deadline.
    qint64 m_firstTimeLeft;
    size_t m_mostNodes;
    Random m_random;
    std::deque<Node> m_nodes;
    /// A node stays open after it is expanded, since more samples may find more.
    std::vector<Node*> m_open;
    std::map<quint64, int> m_visits;
    /// By Node::key, of the measured nodes.
    std::map<quint64, double> m_leastCosts;
    /// Of the nodes on the guide that were expanded.
    const Node* m_farthest = nullptr;
    /// Expansions since that last changed.
    int m_stalls = 0;
};

} // namespace

double riskOf(const TimedLeg& leg)
{
    double risk = 0;
    for (const Window window : leg.windows)
        risk += riskOfWindow(window);
    return risk;
}

double costOf(const Foothold& start, std::span<const TimedLeg> legs)
{
    double cost = 0;
    const Foothold* from = &start;
    for (const TimedLeg& timed : legs)
        cost += costWithoutRisk(*std::exchange(from, &timed.end), timed.leg) + riskOf(timed);
    return cost;
}

Plan planLegs(const Foothold& start, Guide& guide, const PlanOptions& options)
{
    return LegPlanner(start, guide, options).run();
}

} // namespace tilecade::timing
