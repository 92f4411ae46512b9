#pragma once

#include <algorithm>
#include <vector>

namespace tilecade::adventure {

/// Places for the left edge of a box, in units. Both ends belong to it.
struct XRange {
    int low = 0;
    int high = 0;

    bool meets(XRange other) const { return low <= other.high && other.low <= high; }
    bool operator==(const XRange&) const = default;
};

/// A set of such places, as ranges that are apart and in order.
class XRanges {
public:
    XRanges() = default;
    explicit XRanges(XRange range) : m_ranges{range} {}

    bool isEmpty() const { return m_ranges.empty(); }
    auto begin() const { return m_ranges.begin(); }
    auto end() const { return m_ranges.end(); }
    /// The set must not be empty.
    XRange hull() const { return {m_ranges.front().low, m_ranges.back().high}; }
    void clear() { m_ranges.clear(); }

    void add(XRange range)
    {
        const auto first = std::ranges::lower_bound(m_ranges, range.low - 1, {}, &XRange::high);
        auto last = first;
        for (; last != m_ranges.end() && last->low <= range.high + 1; ++last)
            range = {std::min(range.low, last->low), std::max(range.high, last->high)};
        if (first == last) {
            m_ranges.insert(first, range);
            return;
        }
        *first = range;
        m_ranges.erase(first + 1, last);
    }
    void add(const XRanges& more)
    {
        for (const XRange range : more)
            add(range);
    }

    /// True if the set had any of them.
    bool remove(XRange gone)
    {
        auto first = std::ranges::lower_bound(m_ranges, gone.low, {}, &XRange::high);
        if (first == m_ranges.end() || first->low > gone.high)
            return false;
        if (first->low < gone.low && first->high > gone.high) {
            const XRange left{first->low, gone.low - 1};
            first->low = gone.high + 1;
            m_ranges.insert(first, left);
            return true;
        }
        if (first->low < gone.low)
            (first++)->high = gone.low - 1;
        auto last = first;
        while (last != m_ranges.end() && last->high <= gone.high)
            ++last;
        if (last != m_ranges.end())
            last->low = std::max(last->low, gone.high + 1);
        m_ranges.erase(first, last);
        return true;
    }

    /// Replaces each range by grown(range), which must hold it.
    template <typename Grow>
    void grow(Grow grown)
    {
        size_t kept = 0;
        for (const XRange before : m_ranges) {
            XRange range = grown(before);
            for (; kept > 0 && m_ranges[kept - 1].high + 1 >= range.low; --kept)
                range = {std::min(range.low, m_ranges[kept - 1].low),
                         std::max(range.high, m_ranges[kept - 1].high)};
            m_ranges[kept++] = range;
        }
        m_ranges.resize(kept);
    }
    void widen(int left, int right)
    {
        grow([=](XRange range) { return XRange{range.low - left, range.high + right}; });
    }

    bool operator==(const XRanges&) const = default;

private:
    std::vector<XRange> m_ranges;
};

} // namespace tilecade::adventure
