#pragma once

#include <QPoint>
#include <QSize>

#include <array>
#include <vector>

namespace tilecade {

/// One value for each cell of a field.
template <typename T>
class CellMap {
public:
    CellMap() = default;
    explicit CellMap(QSize size, T initial = {})
        : m_size(size),
          m_values(static_cast<size_t>(size.width()) * static_cast<size_t>(size.height()), initial)
    {}

    QSize size() const { return m_size; }
    bool contains(QPoint cell) const
    {
        return cell.x() >= 0 && cell.x() < m_size.width() && cell.y() >= 0 && cell.y() < m_size.height();
    }

    decltype(auto) operator[](QPoint cell) { return m_values[indexOf(cell)]; }
    decltype(auto) operator[](QPoint cell) const { return m_values[indexOf(cell)]; }
    /// The default value outside the field.
    T value(QPoint cell) const { return contains(cell) ? m_values[indexOf(cell)] : T{}; }

private:
    size_t indexOf(QPoint cell) const
    {
        return static_cast<size_t>(cell.y()) * static_cast<size_t>(m_size.width()) +
               static_cast<size_t>(cell.x());
    }

    QSize m_size{0, 0};
    std::vector<T> m_values;
};

/// The steps to a cell's four neighbours, in the order of Facing.
inline constexpr std::array neighbourSteps{QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)};

} // namespace tilecade
