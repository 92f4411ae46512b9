#include "platformer/route_search.h"

#include "core/checksum.h"

#include <algorithm>

namespace tilecade {
namespace {

constexpr size_t mostNodes = 1'200'000;
constexpr size_t mostStageBytes = 32'000'000;
constexpr int reportInterval = 128;
constexpr size_t targetCoins = 4;
/// Holds of uneven length reach the positions between those of a fixed stride.
constexpr int shortestUsualHold = 6;
constexpr int longestUsualHold = 10;
/// States that a stage may try without getting anywhere new, at the first thoroughness.
constexpr qint64 basePatience = 4000;
constexpr int retimingsPerBurn = 3;
/// Visits to a place near fire count as different when they are this many ticks apart.
constexpr int timeBucket = 90;

// A state's cost is its distance to a coin plus these, all in cells.
constexpr double costOfRepeat = 6;
constexpr double costOfRepeatAtOtherTime = 0.5;
constexpr double costOfTick = 0.02;
constexpr double costOfButtonChange = 0.3;

constexpr std::array<Buttons, 6> moves{Buttons(),
                                       Button::Left,
                                       Button::Right,
                                       Button::Up,
                                       Button::Left | Button::Up,
                                       Button::Right | Button::Up};

QPoint slotAt(Vector pos)
{
    return {static_cast<int>(pos.x + Player::boxSize.x / 2), static_cast<int>(pos.y)};
}

int bucket(double value, double size)
{
    return static_cast<int>(value / size + 4096); // The offset makes the cast round down.
}

} // namespace

RouteSearch::RouteSearch(const Level& level, ActorTimeline& timeline, DistanceField& distances,
                         Waypoint start, SearchSettings settings)
    : m_level(&level), m_timeline(&timeline), m_distances(&distances), m_start(std::move(start)),
      m_settings(std::move(settings)), m_random(m_settings.seed)
{
    m_stages.push_back(
        {m_start.taken, static_cast<int>(std::count(m_start.taken.begin(), m_start.taken.end(), true))});
    add({m_start.player.pos, m_start.player.speed.y, m_start.route.ticks(), -1, 0, 0, m_start.player.armed});
}

RouteSearch::End RouteSearch::run()
{
    for (int tried = 1;; ++tried) {
        const int mostCoins = m_stages[m_nodes[m_bestNode].stage].coins;
        if (mostCoins == m_timeline->coinCount())
            return End::Won;
        if (m_openStages.empty())
            return End::Stuck;
        if (m_nodes.size() > mostNodes ||
            m_stages.size() * (m_start.taken.size() / 8 + sizeof(Stage)) > mostStageBytes)
            return End::MemoryFull;
        if (tried % reportInterval == 0 && !m_settings.keepGoing(reportInterval, mostCoins))
            return End::Stopped;

        enterStage(m_openStages.rbegin()->second);
        Stage& stage = m_stages[m_currentStage];
        if (isStuck(stage))
            return End::Stuck;
        const int node = stage.open.top().node;
        stage.open.pop();
        if (stage.open.empty())
            m_openStages.erase({stage.coins, m_currentStage});
        ++stage.tried;
        ++m_triedSinceBest;
        expand(node);
    }
}

bool RouteSearch::isStuck(const Stage& stage) const
{
    const qint64 patience = basePatience << m_settings.thoroughness;
    const qint64 area = qint64{m_level->width()} * m_level->height();
    return stage.tried > 2 * qint64{stage.triedAtLastDiscovery} + patience ||
           m_triedSinceBest > 4 * patience + (area << (4 + m_settings.thoroughness));
}

void RouteSearch::enterStage(int index)
{
    if (index == m_currentStage)
        return;
    m_currentStage = index;
    Stage& stage = m_stages[index];
    if (stage.targets.empty())
        stage.targets = chooseTargets(stage, slotAt(m_nodes[stage.open.top().node].pos));
    m_distances->restart(stage.targets);
}

std::vector<QPoint> RouteSearch::chooseTargets(const Stage& stage, QPoint from)
{
    int highest = -1;
    size_t wanted = 0;
    for (int coin = 0; coin < m_timeline->coinCount(); ++coin) {
        if (!stage.taken[coin] && m_settings.urgency[coin] >= highest) {
            wanted = m_settings.urgency[coin] > highest ? 1 : std::min(wanted + 1, targetCoins);
            highest = m_settings.urgency[coin];
        }
    }
    std::vector<int> coins;
    std::vector<QPoint> targets;
    m_distances->restart({from});
    for (auto slot = m_distances->spread(); slot && coins.size() < wanted; slot = m_distances->spread()) {
        for (const QPoint cell : {*slot, *slot + QPoint(0, 1)}) {
            const std::optional<int> coin = m_timeline->coinIn(cell);
            if (coin && !stage.taken[*coin] && m_settings.urgency[*coin] == highest &&
                std::ranges::find(coins, *coin) == coins.end()) {
                coins.push_back(*coin);
                targets.insert(targets.end(), {cell, cell - QPoint(0, 1)});
            }
        }
    }
    return targets;
}

int RouteSearch::stageAfterTaking(int stage, int coin)
{
    const quint64 key = m_stages[stage].key ^ scramble(coin + 1);
    const auto [found, isNew] = m_stageByKey.try_emplace(key, static_cast<int>(m_stages.size()));
    if (isNew) {
        Stage next{m_stages[stage].taken, m_stages[stage].coins + 1, key};
        next.taken[coin] = true;
        m_stages.push_back(std::move(next));
    }
    return found->second;
}

Player RouteSearch::playerOf(const Node& node) const
{
    Player player = m_start.player;
    player.pos = node.pos;
    player.speed.y = node.fallSpeed;
    player.armed = node.armed;
    return player;
}

void RouteSearch::expand(int node)
{
    const int shortest = std::max(m_settings.shortestHold, shortestUsualHold - 2 * m_settings.thoroughness);
    const int longest = std::max(shortest + 2, longestUsualHold - m_settings.thoroughness);
    bool metFire = false;
    for (const Buttons buttons : moves) {
        Node next = m_nodes[node];
        next.parent = node;
        const Fate fate = hold(next, buttons, m_random.between(shortest, longest));
        if (fate == Fate::Alive)
            add(next);
        metFire = metFire || fate == Fate::Fireball;
    }
    for (int i = 0; metFire && i < retimingsPerBurn; ++i)
        retime(node);
}

/// Comes the same way again, but after a wait on the last floor, when the fireballs are elsewhere.
void RouteSearch::retime(int node)
{
    std::vector<int> chain;
    int rest = node;
    const auto isOnFloor = [this](const Node& state) {
        return state.fallSpeed >= 0 &&
               m_level->obstacleAt(state.pos + Vector(0, 0.3), Player::boxSize) == Obstacle::Wall;
    };
    // The nearest floor may be in the fireball's way itself, so sometimes go further back.
    const int safeBack = m_random.below(8);
    constexpr size_t longestChain = 24;
    while (m_nodes[rest].parent >= 0 && chain.size() < longestChain &&
           !(std::ssize(chain) >= safeBack && isOnFloor(m_nodes[rest]))) {
        chain.push_back(rest);
        rest = m_nodes[rest].parent;
    }
    if (!isOnFloor(m_nodes[rest]))
        return;
    Node state = m_nodes[rest];
    state.parent = rest;
    const int wait = m_settings.shortestHold + m_random.below(16 << m_random.below(6));
    const size_t nodesBefore = m_nodes.size();
    Fate fate = hold(state, {}, wait);
    for (auto step = chain.rbegin(); step != chain.rend() && fate == Fate::Alive; ++step) {
        m_nodes.push_back(state);
        state.parent = static_cast<int>(m_nodes.size()) - 1;
        const Node& model = m_nodes[*step];
        fate = hold(state, Buttons::fromInt(model.buttons), model.tick - m_nodes[model.parent].tick);
    }
    if (fate != Fate::Alive || !add(state))
        m_nodes.resize(nodesBefore);
}

RouteSearch::Fate RouteSearch::hold(Node& state, Buttons buttons, int ticks)
{
    Player player = playerOf(state);
    player.held = buttons;
    int tick = state.tick;
    int stage = state.stage;
    for (const int end = tick + ticks; tick < end && m_stages[stage].coins < m_timeline->coinCount();) {
        ++tick;
        if (player.move(tickSeconds, *m_level).hasLava())
            return Fate::Lava;
        if (m_timeline->isBurning(player, tick))
            return Fate::Fireball;
        if (const std::optional<int> coin = m_timeline->coinTouching(player, tick, m_stages[stage].taken))
            stage = stageAfterTaking(stage, *coin);
    }
    state = {player.pos,  player.speed.y, tick, state.parent, stage, static_cast<quint8>(buttons.toInt()),
             player.armed};
    return Fate::Alive;
}

/// The cost of the states much like this one that the stage has had, or nothing if one was all but the same.
std::optional<double> RouteSearch::repetitionCost(const Node& node)
{
    Stage& stage = m_stages[node.stage];
    const QPoint slot = slotAt(node.pos);
    const int time = m_timeline->isNearFire(slot) ? node.tick : 0;
    const double grain = 1.0 / (1 + m_settings.thoroughness);

    Checksum exact;
    exact << stage.key << bucket(node.pos.x, 0.2 * grain) << bucket(node.pos.y, 0.25 * grain)
          << bucket(node.fallSpeed, 2 * grain) << node.armed << bucket(time, 8 * grain);
    if (m_visits.visit(exact.value()) > 0)
        return std::nullopt;

    Checksum rough;
    rough << stage.key << slot.x() << slot.y() << bucket(node.fallSpeed, 8);
    const int repeats = m_visits.visit(rough.value());
    if (repeats == 0 && m_visits.visit((Checksum() << stage.key << slot.x() << slot.y()).value()) == 0)
        stage.triedAtLastDiscovery = stage.tried;
    if (time == 0)
        return repeats * costOfRepeat;
    const int repeatsNow = m_visits.visit((rough << bucket(time, timeBucket)).value());
    return repeatsNow * costOfRepeat + (repeats - repeatsNow) * costOfRepeatAtOtherTime;
}

bool RouteSearch::add(const Node& node)
{
    const std::optional<double> repetition = repetitionCost(node);
    if (!repetition || node.tick > InputScript::maxTicks)
        return false;
    Stage& stage = m_stages[node.stage];
    double cost = *repetition + node.tick * costOfTick;
    if (node.stage == m_currentStage) // A state that enters a stage is tried first anyway.
        cost += m_distances->distanceTo(slotAt(node.pos)) +
                (node.buttons == m_nodes[node.parent].buttons ? 0 : costOfButtonChange);

    const int index = static_cast<int>(m_nodes.size());
    m_nodes.push_back(node);
    if (stage.open.empty())
        m_openStages.insert({stage.coins, node.stage});
    stage.open.push({static_cast<float>(cost), index});
    if (stage.coins > m_stages[m_nodes[m_bestNode].stage].coins) {
        m_bestNode = index;
        m_triedSinceBest = 0;
    }
    return true;
}

Waypoint RouteSearch::best(int coinsBack) const
{
    const int wantedCoins = m_stages[m_nodes[m_bestNode].stage].coins - coinsBack;
    int last = m_bestNode;
    while (m_nodes[last].parent >= 0 && m_stages[m_nodes[last].stage].coins > wantedCoins)
        last = m_nodes[last].parent;

    std::vector<int> chain;
    for (int node = last; m_nodes[node].parent >= 0; node = m_nodes[node].parent)
        chain.push_back(node);
    InputScript route = m_start.route;
    for (auto node = chain.rbegin(); node != chain.rend(); ++node)
        route.append(Buttons::fromInt(m_nodes[*node].buttons), m_nodes[*node].tick - route.ticks());
    return {playerOf(m_nodes[last]), route, m_stages[m_nodes[last].stage].taken};
}

} // namespace tilecade
