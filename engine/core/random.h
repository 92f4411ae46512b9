#pragma once

#include <QtGlobal>

#include <utility>

namespace tilecade {

/// Spreads the bits of a number so that near inputs give unrelated outputs.
constexpr quint64 scramble(quint64 value)
{
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9ULL;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebULL;
    return value ^ (value >> 31);
}

/// Seeded random numbers (SplitMix64) that are the same with every compiler and standard library.
class Random {
public:
    constexpr explicit Random(quint64 seed = 0) : m_state(seed) {}

    constexpr quint64 next() { return scramble(m_state += 0x9e3779b97f4a7c15ULL); }
    /// From 0 to count - 1. The bias of the remainder is below 2^-32.
    constexpr int below(int count) { return static_cast<int>(next() % static_cast<quint64>(count)); }
    /// From low to high, both included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    /// In [0, 1).
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1.0p-53; }

    template <typename Items>
    void shuffle(Items& items)
    {
        for (auto count = static_cast<int>(items.size()); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

    constexpr quint64 state() const { return m_state; }

private:
    quint64 m_state;
};

} // namespace tilecade
