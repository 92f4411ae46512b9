#pragma once

#include <QString>

#include <utility>
#include <variant>

namespace tilecade {

/// Why something could not be done, in words for the user.
struct Failure {
    QString message;
};

/// A value or the reason there is none. `Result<>` carries success alone.
template <typename T = std::monostate>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(T value) : m_state(std::move(value)) {}
    Result(Failure failure) : m_state(std::move(failure)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T& operator*() { return std::get<T>(m_state); }
    const T& operator*() const { return std::get<T>(m_state); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }

    /// Empty on success.
    QString error() const { return *this ? QString() : std::get<Failure>(m_state).message; }

private:
    std::variant<T, Failure> m_state;
};

} // namespace tilecade
