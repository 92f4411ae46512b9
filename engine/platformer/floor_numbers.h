#pragma once

#include <QPoint>
#include <QSize>

#include <functional>
#include <vector>

namespace tilecade {

/// Gives each stretch of floor a number. A row is looked at when it is first asked about.
class FloorNumbers {
public:
    /// `kindOf` is 0 for a cell that cannot be stood on. Neighbours of one kind form a stretch.
    FloorNumbers(QSize size, std::function<int(QPoint)> kindOf)
        : m_width(size.width()), m_kindOf(std::move(kindOf)), m_rows(size.height())
    {}

    /// 0 for a cell that cannot be stood on.
    int at(QPoint cell)
    {
        if (cell.y() < 0 || cell.y() >= std::ssize(m_rows) || cell.x() < 0 || cell.x() >= m_width)
            return 0;
        std::vector<int>& numbers = m_rows[cell.y()];
        for (int x = static_cast<int>(numbers.size()), kindBefore = 0; x < m_width; ++x) {
            const int kind = m_kindOf({x, cell.y()});
            if (kind != kindBefore && kind != 0)
                ++m_count;
            numbers.push_back(kind == 0 ? 0 : m_count);
            kindBefore = kind;
        }
        return numbers[cell.x()];
    }

private:
    int m_width;
    std::function<int(QPoint)> m_kindOf;
    std::vector<std::vector<int>> m_rows;
    int m_count = 0;
};

} // namespace tilecade
