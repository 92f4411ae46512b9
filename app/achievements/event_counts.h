#pragma once

#include "contract/game.h"

#include <map>

namespace tilecade {

/// How often the players did each thing. What bots and the level did is left out.
class EventCounts {
public:
    void add(std::span<const Event> events)
    {
        for (const Event& event : events) {
            if (event.player != nobody)
                ++m_counts[{event.type, event.subject}];
        }
    }

    bool isEmpty() const { return m_counts.empty(); }

    /// Without a subject, of all subjects.
    int of(EventType type, std::optional<Symbol> subject = std::nullopt) const
    {
        int total = 0;
        for (const auto& [key, count] : m_counts)
            total += key.first == type && key.second == subject.value_or(key.second) ? count : 0;
        return total;
    }

private:
    std::map<std::pair<EventType, Symbol>, int> m_counts;
};

} // namespace tilecade
