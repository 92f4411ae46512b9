#include "solver/beam_search.h"

#include "search/key_table.h"

#include <algorithm>

namespace tilecade {
namespace {

class BeamSearch {
public:
    BeamSearch(RaceModel& model, TimeEstimate& estimate, const BeamPlan& plan, const Budget& budget)
        : m_model(&model), m_estimate(&estimate), m_plan(plan), m_stop(budget.stopCheck()),
          m_mostBytes(budget.bytes / 2)
    {
        constexpr size_t mostSuccessors = 16;
        const size_t affordable = budget.bytes / 4 / mostSuccessors / model.bytesPerGame();
        m_plan.width = static_cast<int>(std::min<size_t>(plan.width, affordable));
    }

    std::optional<Route> run()
    {
        m_steps.push_back({});
        m_beam.push_back({m_model->createGame(m_plan.players)});
        for (int tick = 0; tick < m_plan.ticksToBeat && !m_beam.empty() && !m_winner;
             tick += m_plan.ticksPerStep) {
            for (Entry& entry : m_beam) {
                if (m_stop.shouldStop())
                    return std::nullopt;
                expand(entry);
            }
            keepBest();
            if (m_steps.capacity() * sizeof(Step) + m_isVisited.bytes() > m_mostBytes)
                return std::nullopt;
        }
        return m_winner ? std::optional(routeTo(*m_winner)) : std::nullopt;
    }

private:
    struct Step {
        int parent = 0;
        Inputs inputs = {};
    };

    struct Entry {
        std::unique_ptr<Game> game;
        /// In m_steps, once it is kept.
        int index = 0;
        Step step = {};
        int cursor = 0;
        quint64 key = 0;
        /// States in the same cell with the same goals.
        quint64 crowd = 0;
    };

    /// One player at a time may change buttons, which keeps the branching of two down to that of one, twice.
    void expand(const Entry& entry)
    {
        for (int player = 0; player < m_plan.players; ++player) {
            for (const Buttons buttons : m_model->choices(*entry.game, player, m_plan.ticksPerStep)) {
                Inputs inputs = entry.step.inputs;
                inputs.at(player) = buttons;
                if (player == 0 || inputs != entry.step.inputs)
                    play(entry, inputs);
            }
        }
    }

    void play(const Entry& from, const Inputs& inputs)
    {
        std::unique_ptr<Game> game = from.game->clone();
        for (int tick = 0; tick < m_plan.ticksPerStep && game->status() == Status::Playing; ++tick)
            game->step(inputs);
        const Step step{from.index, inputs};
        if (game->status() == Status::Won && game->tick() < m_plan.ticksToBeat) {
            m_plan.ticksToBeat = game->tick();
            m_winner = step;
        }
        if (game->status() != Status::Playing)
            return;
        const RaceModel::State state = m_model->stateOf(*game);
        const TimeEstimate::Guess guess = m_estimate->guess(state, from.cursor);
        // Of two equal states, the one that kept its buttons wins.
        const float costOfChange = inputs == from.step.inputs ? 0 : 0.01F;
        m_ranking.emplace_back(guess.ticks + costOfChange, static_cast<int>(m_successors.size()));
        m_successors.push_back(
            {std::move(game), 0, step, guess.cursor, state.key, cellsKey(state, m_plan.players)});
    }

    /// A state that was reached before is dropped, and no cell may fill the beam. So a beam that is held up
    /// spreads out and finds the way round.
    void keepBest()
    {
        const int largestCrowd = std::max(3, m_plan.width / 16);
        std::ranges::sort(m_ranking);
        KeyTable crowds;
        m_beam.clear();
        for (const auto& [ticks, successor] : m_ranking) {
            if (std::ssize(m_beam) == m_plan.width)
                break;
            Entry& entry = m_successors[successor];
            int& crowd = crowds[entry.crowd];
            if (crowd == largestCrowd || std::exchange(m_isVisited[entry.key], 1) != 0)
                continue;
            ++crowd;
            entry.index = static_cast<int>(m_steps.size());
            m_steps.push_back(entry.step);
            m_beam.push_back(std::move(entry));
        }
        m_ranking.clear();
        m_successors.clear();
    }

    Route routeTo(const Step& last) const
    {
        std::vector<Inputs> backwards{last.inputs};
        for (int index = last.parent; index != 0; index = m_steps[index].parent)
            backwards.push_back(m_steps[index].inputs);
        Route route{QList<InputScript>(m_plan.players)};
        for (int player = 0; player < m_plan.players; ++player) {
            for (auto inputs = backwards.rbegin(); inputs != backwards.rend(); ++inputs)
                route.scripts[player].append(inputs->at(player), m_plan.ticksPerStep);
            route.scripts[player].truncate(m_plan.ticksToBeat);
        }
        return route;
    }

    RaceModel* m_model;
    TimeEstimate* m_estimate;
    BeamPlan m_plan;
    StopCheck m_stop;
    size_t m_mostBytes;

    std::vector<Step> m_steps;
    std::vector<Entry> m_beam;
    std::vector<Entry> m_successors;
    /// The estimate and the index of each successor.
    std::vector<std::pair<float, int>> m_ranking;
    KeyTable m_isVisited;
    std::optional<Step> m_winner;
};

} // namespace

std::optional<Route> searchBeam(RaceModel& model, TimeEstimate& estimate, const BeamPlan& plan,
                                const Budget& budget)
{
    return BeamSearch(model, estimate, plan, budget).run();
}

} // namespace tilecade
