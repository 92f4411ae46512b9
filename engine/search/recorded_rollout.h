#pragma once

#include "contract/search_model.h"
#include "search/search_tree.h"

namespace tilecade {

/// Plays one move after another for the search: it records the buttons, keeps the shortest hold and gives up
/// when the search stops.
class RecordedRollout final : public Rollout {
public:
    RecordedRollout(StopCheck& stop, int shortestHold, quint64 seed)
        : m_stop(&stop), m_shortestHold(shortestHold), m_random(seed)
    {}

    /// Starts a move from a game in which `last` has been held so far.
    void begin(std::unique_ptr<Game> game, const Hold& last)
    {
        m_game = std::move(game);
        m_last = last;
        m_move.clear();
    }
    std::unique_ptr<Game> takeGame() { return std::move(m_game); }
    std::span<const Hold> move() const { return m_move; }
    /// With the ticks before this move.
    const Hold& lastHold() const { return m_last; }
    /// Some move was not played as its model meant it.
    bool hasStretchedAHold() const { return m_hasStretchedAHold; }

    const Game& game() const override { return *m_game; }
    int shortestHold() const override { return m_shortestHold; }
    Random& random() override { return m_random; }
    bool isStopped() override { return m_stop->shouldStop(); }

    bool hold(const Inputs& inputs, int ticks) override
    {
        if (ticks > 0 && m_last.ticks < m_shortestHold && inputs != m_last.inputs) {
            m_hasStretchedAHold = true;
            play(m_last.inputs, m_shortestHold - m_last.ticks);
        }
        play(inputs, ticks);
        return m_game->status() == Status::Playing && !m_stop->hasStopped();
    }

private:
    void play(const Inputs& inputs, int ticks)
    {
        int played = 0;
        for (; played < ticks && m_game->status() == Status::Playing && !m_stop->shouldStop(); ++played)
            m_game->step(inputs);
        if (played == 0)
            return;
        const bool isSame = inputs == m_last.inputs && m_game->tick() > played;
        m_last = {inputs, isSame ? m_last.ticks + played : played};
        if (isSame && !m_move.empty())
            m_move.back().ticks += played;
        else
            m_move.push_back({inputs, played});
    }

    StopCheck* m_stop;
    int m_shortestHold;
    Random m_random;
    std::unique_ptr<Game> m_game;
    Hold m_last;
    std::vector<Hold> m_move;
    bool m_hasStretchedAHold = false;
};

} // namespace tilecade
