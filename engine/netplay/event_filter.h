#pragma once

#include "contract/game.h"

#include <utility>

namespace tilecade::net {

/// Lets each event through once, although a rollback runs its tick again and may move it a little.
class EventFilter {
public:
    /// The ticks after this one are about to run again.
    void rollBackTo(int tick);
    /// Takes the events of the tick that a game has just run.
    void offer(const Game& game);
    /// No rollback will go back beyond this tick.
    void confirm(int tick);
    std::vector<Event> take() { return std::exchange(m_fresh, {}); }

private:
    struct Shown {
        Event event;
        int tick = 0;
        /// Its tick was rolled back, and it has not happened again.
        bool isUndone = false;
    };

    std::vector<Shown> m_shown;
    std::vector<Event> m_fresh;
};

} // namespace tilecade::net
