#pragma once

#include <QRect>

#include <algorithm>
#include <vector>

namespace tilecade::adventure {

/// Finds, of many rectangles of cells, those that meet an area. A wide one is filed under its rows and a tall
/// one under its columns, so a long track costs no more than a short one.
class AreaIndex {
public:
    AreaIndex() = default;
    /// No area may have a negative coordinate.
    explicit AreaIndex(const std::vector<QRect>& areas);

    /// Calls visit(index) once for each.
    template <typename Visit>
    void forEachMeeting(const QRect& area, Visit visit) const
    {
        m_rows.forEachMeeting(area, visit);
        m_columns.forEachMeeting(withAxesExchanged(area), visit);
    }

private:
    static QRect withAxesExchanged(const QRect& area)
    {
        return {area.topLeft().transposed(), area.size().transposed()};
    }

    /// Areas by row. The columns are a second one, with the axes exchanged.
    class Lines {
    public:
        void add(int index, const QRect& area);
        void sort();

        template <typename Visit>
        void forEachMeeting(const QRect& area, Visit& visit) const
        {
            const int top = std::max(area.top(), 0);
            const int end = std::min(area.bottom() + 1, static_cast<int>(m_firstInLine.size()) - 1);
            for (int line = top; line < end; ++line) {
                const auto last = m_entries.begin() + m_firstInLine[line + 1];
                auto entry = std::partition_point(m_entries.begin() + m_firstInLine[line], last,
                                                  [&](const Entry& one) { return one.reach < area.left(); });
                for (; entry != last && entry->left <= area.right(); ++entry) {
                    if (entry->right >= area.left() && (entry->isFirstLine || line == top))
                        visit(entry->index);
                }
            }
        }

    private:
        struct Entry {
            int line;
            int left;
            int right;
            /// The most that `right` is in this entry and those before it in the line.
            int reach;
            int index;
            bool isFirstLine;
        };

        std::vector<Entry> m_entries;
        /// With one more for the end of the last line.
        std::vector<int> m_firstInLine;
    };

    Lines m_rows;
    Lines m_columns;
};

} // namespace tilecade::adventure
