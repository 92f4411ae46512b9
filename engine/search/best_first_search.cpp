#include "search/best_first_search.h"

#include "core/checksum.h"

#include <algorithm>

namespace tilecade {
namespace {

constexpr double costOfRepeat = 6;
constexpr double costOfRepeatInOtherPeriod = 0.5;
constexpr int waitsPerBadTiming = 3;

/// A third of the memory is for games and a third for tables, which need the rest when they double.
size_t memoryShare(const SolveOptions& options)
{
    return options.memoryLimit / 3;
}

SearchTree plantTree(const SearchContext& context, Waypoint start)
{
    const size_t bytesPerState = std::max<size_t>(context.model.bytesPerState(*start.game), 1);
    return {std::move(start), memoryShare(context.options) / bytesPerState};
}

} // namespace

BestFirstSearch::BestFirstSearch(SearchContext& context, const SearchPlan& plan, Waypoint start)
    : m_context(&context), m_model(&context.model), m_plan(plan),
      m_tree(plantTree(context, std::move(start))),
      m_rollout(context.stop, context.options.shortestHold, context.nextSeed++)
{
    const std::unique_ptr<Game> game = m_tree.takeGame(SearchTree::root, context.stop);
    const GoalProgress progress = m_model->progress(*game);
    m_tree[SearchTree::root].goalsReached = progress.goalsReached;
    m_model->noteBest(*game);
    m_states.emplace_back();
    m_stateByKey[m_model->key(*game)] = 1;
    const int stage = stageOf(progress);
    m_states.front().cost = static_cast<float>(costOfVisit(*game, m_stages[stage]));
    enqueue(stage, 0);
}

BestFirstSearch::End BestFirstSearch::run()
{
    while (!m_winner) {
        if (m_context->stop.shouldStop())
            return End::Stopped;
        if (m_openStages.empty())
            return m_hasDroppedALongRoute || m_rollout.hasStretchedAHold() ? End::Stuck : End::Exhausted;
        if (tableBytes() > memoryShare(m_context->options))
            return End::MemoryFull;
        if (isStuck(m_stages[m_openStages.rbegin()->second]))
            return End::Stuck;

        const bool explores = m_plan.costOfRetry && m_rollout.random().below(100) < m_plan.explorationPercent;
        expand(explores ? drawByChance() : takeCheapest());

        SolveProgress& progress = m_context->progress;
        progress.goalsReached = std::max(progress.goalsReached, m_tree[m_best].goalsReached);
        ++progress.statesTried;
        if (m_context->options.onProgress)
            m_context->options.onProgress(progress);
    }
    return End::Won;
}

std::optional<Waypoint> BestFirstSearch::safeWaypoint()
{
    // The last goals may have been taken on the way into a dead end.
    constexpr int riskyGoals = 3;
    const int wanted = m_tree[m_best].goalsReached - riskyGoals;
    if (wanted <= m_tree[SearchTree::root].goalsReached)
        return std::nullopt;
    int node = m_best;
    while (m_tree[node].goalsReached > wanted)
        node = m_tree[node].parent;
    std::unique_ptr<Game> game = node == SearchTree::root ? nullptr : m_tree.takeGame(node, m_context->stop);
    if (!game)
        return std::nullopt;
    return Waypoint{std::move(game), m_tree.routeTo(node)};
}

size_t BestFirstSearch::tableBytes() const
{
    constexpr size_t bytesPerOpenStage = 80;
    return m_tree.bytes() + m_states.capacity() * (sizeof(State) + sizeof(Candidate)) +
           m_stages.capacity() * sizeof(Stage) + m_openStages.size() * bytesPerOpenStage +
           m_stateByKey.bytes() + m_stageByKey.bytes() + m_visits.bytes();
}

bool BestFirstSearch::isStuck(const Stage& stage) const
{
    return stage.tried > 2 * stage.triedAtLastNewPlace + m_plan.patienceForPlace ||
           m_triedSinceBest > m_plan.patienceForGoal;
}

BestFirstSearch::Choice BestFirstSearch::takeCheapest()
{
    const auto best = std::prev(m_openStages.end());
    std::vector<Candidate>& open = m_stages[best->second].open;
    const Choice choice{best->second, open.front().state, true};
    std::pop_heap(open.begin(), open.end());
    open.pop_back();
    if (open.empty())
        m_openStages.erase(best);
    return choice;
}

/// Mostly from the best stage, and the cheapest of a few.
BestFirstSearch::Choice BestFirstSearch::drawByChance()
{
    constexpr int percentForEarlierStage = 25;
    constexpr int mostRivals = 7;
    Random& random = m_rollout.random();
    auto stage = m_openStages.rbegin();
    while (std::next(stage) != m_openStages.rend() && random.below(100) < percentForEarlierStage)
        ++stage;
    const std::vector<Candidate>& open = m_stages[stage->second].open;
    const auto draw = [&] { return open[random.below(static_cast<int>(open.size()))].state; };
    int state = draw();
    for (int rivals = random.between(0, mostRivals); rivals > 0; --rivals) {
        if (const int rival = draw(); m_states[rival].cost < m_states[state].cost)
            state = rival;
    }
    return {stage->second, state, false};
}

void BestFirstSearch::expand(const Choice& choice)
{
    const int node = m_states[choice.state].node;
    std::unique_ptr<Game> from = m_tree.takeGame(node, m_context->stop);
    if (!from)
        return;
    if (std::exchange(m_currentStage, choice.stage) != choice.stage)
        m_model->enterStage(*from);
    ++m_stages[choice.stage].tried;
    ++m_triedSinceBest;
    if (m_plan.costOfRetry) {
        State& state = m_states[choice.state];
        state.cost = static_cast<float>(m_model->distance(*from) + from->tick() * m_plan.costOfTick +
                                        ++state.tries * *m_plan.costOfRetry);
        if (choice.hasLeftQueue)
            enqueue(choice.stage, choice.state);
    }

    m_tree[node].canWait = m_model->canWait(*from);
    const bool isNeededAgain = m_plan.costOfRetry || m_tree[node].canWait;
    const Hold last = lastHoldOf(node);
    bool wasBadTiming = false;
    for (int move = 0, moves = m_model->moveCount(*from); move < moves && !m_winner; ++move) {
        if (m_context->stop.shouldStop())
            return;
        m_rollout.begin(isNeededAgain || move + 1 < moves ? from->clone() : std::exchange(from, nullptr),
                        last);
        const bool isWorthKeeping = m_model->play(move, m_rollout);
        if (const Status status = m_rollout.game().status(); status == Status::Lost)
            wasBadTiming = wasBadTiming || m_model->wasBadTiming(m_rollout.game());
        else if (isWorthKeeping || status == Status::Won)
            keepResult(node);
    }
    if (isNeededAgain)
        m_tree.keepGame(node, std::move(from));
    for (int wait = 0; wasBadTiming && wait < waitsPerBadTiming && !m_winner; ++wait)
        retryAfterWait(node);
}

/// Comes the same way to a node again, but after a wait at one of its ancestors.
void BestFirstSearch::retryAfterWait(int node)
{
    constexpr size_t mostMovesBack = 24;
    Random& random = m_rollout.random();
    // The nearest place to wait may be in harm's way itself, so sometimes go further back.
    const int fewestMovesBack = random.below(8);
    std::vector<int> repeated;
    while (node != SearchTree::root && repeated.size() < mostMovesBack &&
           (std::ssize(repeated) < fewestMovesBack || !m_tree[node].canWait)) {
        repeated.push_back(node);
        node = m_tree[node].parent;
    }
    std::unique_ptr<Game> game = m_tree[node].canWait ? m_tree.takeGame(node, m_context->stop) : nullptr;
    if (!game)
        return;
    m_rollout.begin(game->clone(), lastHoldOf(node));
    m_tree.keepGame(node, std::move(game));

    const int sizeBefore = m_tree.size();
    const int longestWait = 16 << random.below(6);
    bool isPlaying = m_rollout.hold({}, m_rollout.shortestHold() + random.below(longestWait));
    for (auto step = repeated.rbegin(); step != repeated.rend() && isPlaying; ++step) {
        node = addNode(node, m_model->progress(m_rollout.game()).goalsReached);
        m_tree[node].canWait = m_model->canWait(m_rollout.game());
        m_rollout.begin(m_rollout.takeGame(), m_rollout.lastHold());
        for (const Hold& hold : m_tree.moveTo(*step))
            isPlaying = m_rollout.hold(hold.inputs, hold.ticks);
    }
    if (m_rollout.game().status() == Status::Lost || !keepResult(node))
        m_tree.truncate(sizeBefore);
}

Hold BestFirstSearch::lastHoldOf(int node) const
{
    const std::span<const Hold> move = m_tree.moveTo(node);
    return {move.empty() ? Inputs() : move.back().inputs, m_tree[node].heldFor};
}

int BestFirstSearch::addNode(int parent, int goalsReached)
{
    return m_tree.add({parent, m_rollout.game().tick(), goalsReached, m_rollout.lastHold().ticks},
                      m_rollout.move());
}

/// Takes in the state that the rollout has come to. False if it adds nothing.
bool BestFirstSearch::keepResult(int parent)
{
    const Game& game = m_rollout.game();
    if (game.tick() > InputScript::maxTicks) {
        m_hasDroppedALongRoute = true;
        return false;
    }
    if (game.status() == Status::Won) {
        m_winner = addNode(parent, m_model->goalCount());
        return true;
    }
    if (m_rollout.move().empty() || m_context->stop.hasStopped())
        return false;

    int& number = m_stateByKey[m_model->key(game)];
    if (number > 0) {
        // A state that will be tried again is better tried from the soonest way to it.
        State& known = m_states[number - 1];
        if (!m_plan.costOfRetry || m_tree[known.node].tick <= game.tick())
            return false;
        m_tree.releaseGame(known.node);
        known = {addNode(parent, m_tree[known.node].goalsReached),
                 static_cast<float>(known.cost - known.tries * *m_plan.costOfRetry)};
        m_tree.keepGame(known.node, m_rollout.takeGame());
        return true;
    }
    number = static_cast<int>(m_states.size()) + 1;

    const GoalProgress progress = m_model->progress(game);
    const int stage = stageOf(progress);
    double cost = costOfVisit(game, m_stages[stage]) + game.tick() * m_plan.costOfTick;
    if (stage == m_currentStage) { // A state that enters a stage is tried first anyway.
        const bool changesButtons = m_rollout.move().front().inputs != lastHoldOf(parent).inputs;
        cost += m_model->distance(game) + (changesButtons ? m_plan.costOfButtonChange : 0);
    }
    const int node = addNode(parent, progress.goalsReached);
    if (progress.goalsReached > m_tree[m_best].goalsReached) {
        m_best = node;
        m_triedSinceBest = 0;
        m_model->noteBest(game);
    }
    m_states.push_back({node, static_cast<float>(cost)});
    enqueue(stage, static_cast<int>(m_states.size()) - 1);
    m_tree.keepGame(node, m_rollout.takeGame());
    return true;
}

int BestFirstSearch::stageOf(const GoalProgress& progress)
{
    if (m_currentStage && m_stages[*m_currentStage].progress == progress)
        return *m_currentStage;
    int& number = m_stageByKey[(Checksum() << progress.goalsReached << progress.goalsKey).value()];
    if (number == 0) {
        m_stages.push_back({progress});
        number = static_cast<int>(m_stages.size());
    }
    return number - 1;
}

/// Counts a visit to a game's place, and prices the earlier ones.
double BestFirstSearch::costOfVisit(const Game& game, Stage& stage)
{
    const std::optional<Place> place = m_model->place(game);
    if (!place)
        return 0;
    Checksum key;
    key << stage.progress.goalsKey + static_cast<quint64>(stage.progress.goalsReached) << place->key;
    const quint64 inAnyMotion = key.value();
    const int repeats = m_visits[(key << place->motion).value()]++;
    if (repeats == 0 && m_visits[inAnyMotion]++ == 0)
        stage.triedAtLastNewPlace = stage.tried;
    if (!place->period)
        return repeats * costOfRepeat;
    const int repeatsNow = m_visits[(key << *place->period).value()]++;
    return repeatsNow * costOfRepeat + (repeats - repeatsNow) * costOfRepeatInOtherPeriod;
}

void BestFirstSearch::enqueue(int stage, int state)
{
    std::vector<Candidate>& open = m_stages[stage].open;
    if (open.empty())
        m_openStages.emplace(m_stages[stage].progress.goalsReached, stage);
    open.push_back({m_states[state].cost, state});
    std::push_heap(open.begin(), open.end());
}

} // namespace tilecade
