#pragma once

#include "core/random.h"
#include "core/vector.h"

#include <bit>
#include <type_traits>

namespace tilecade {

/// Folds a game's state into 64 bits. Never feed it a libm result: those differ between machines.
class Checksum {
public:
    template <typename T>
    Checksum& operator<<(T value)
    {
        if constexpr (std::is_same_v<T, Vector>)
            return *this << value.x << value.y;
        else if constexpr (std::is_same_v<T, double>)
            m_value = scramble(m_value + std::bit_cast<quint64>(value + 0.0) + 1); // + 0.0 turns -0 into 0
        else
            m_value = scramble(m_value + static_cast<quint64>(value) + 1);
        return *this;
    }

    quint64 value() const { return m_value; }

private:
    quint64 m_value = 0;
};

} // namespace tilecade
