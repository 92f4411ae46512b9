#include "solver/route_estimate.h"

namespace tilecade {

RouteEstimate::RouteEstimate(RaceModel& model, const RaceModel::Course& course, const Route& route,
                             StopCheck& stop)
    : m_course(&course), m_players(static_cast<int>(route.scripts.size()))
{
    const std::unique_ptr<Game> game = model.createGame(m_players);
    QBitArray takenBefore(course.goals.size());
    const int length = route.ticks();
    for (quint64 stageBefore = model.stateOf(*game).stage; !stop.shouldStop();
         game->step(route.inputsAt(game->tick()))) {
        const RaceModel::State state = model.stateOf(*game);
        m_places.push_back(state.places);
        m_lastTickThere[cellsKey(state, m_players)] = game->tick();
        if (std::exchange(stageBefore, state.stage) != state.stage) {
            for (int goal = 0; goal < takenBefore.size(); ++goal) {
                if (state.taken->testBit(goal) && !takenBefore.testBit(goal))
                    m_order.push_back(goal);
            }
            takenBefore = *state.taken;
        }
        if (game->tick() == length)
            break;
    }
}

TimeEstimate::Guess RouteEstimate::guess(const RaceModel::State& state, int cursor)
{
    constexpr int lookAhead = 8;
    if (const auto there = m_lastTickThere.find(cellsKey(state, m_players)); there != m_lastTickThere.end())
        cursor = std::max(cursor, there->second);
    const int last = static_cast<int>(m_places.size()) - 1;
    const int aim = std::min(cursor + lookAhead, last);
    double ticks = last - cursor;
    for (int player = 0; player < m_players; ++player)
        ticks += ticksToCover(m_places[aim].at(player) - state.places.at(player), *m_course);
    return {static_cast<float>(ticks), cursor};
}

} // namespace tilecade
