#include "adventure/area_index.h"

namespace tilecade::adventure {

AreaIndex::AreaIndex(const std::vector<QRect>& areas)
{
    for (int index = 0; index < std::ssize(areas); ++index) {
        if (const QRect& area = areas[index]; area.width() >= area.height())
            m_rows.add(index, area);
        else
            m_columns.add(index, withAxesExchanged(area));
    }
    m_rows.sort();
    m_columns.sort();
}

void AreaIndex::Lines::add(int index, const QRect& area)
{
    for (int line = area.top(); line <= area.bottom(); ++line)
        m_entries.push_back({line, area.left(), area.right(), area.right(), index, line == area.top()});
}

void AreaIndex::Lines::sort()
{
    const auto order = [](const Entry& entry) { return std::tuple(entry.line, entry.left, entry.index); };
    if (!std::ranges::is_sorted(m_entries, {}, order))
        std::ranges::sort(m_entries, {}, order);
    for (int index = 0; index < std::ssize(m_entries); ++index) {
        Entry& entry = m_entries[index];
        if (entry.line < std::ssize(m_firstInLine))
            entry.reach = std::max(entry.reach, m_entries[index - 1].reach);
        else
            m_firstInLine.resize(entry.line + 1, index);
    }
    m_firstInLine.push_back(static_cast<int>(m_entries.size()));
}

} // namespace tilecade::adventure
