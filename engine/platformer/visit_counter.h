#pragma once

#include <QtGlobal>

#include <vector>

namespace tilecade {

/// Counts visits to well-mixed 64-bit keys, at eight bytes a slot.
class VisitCounter {
public:
    /// The number of earlier visits, up to 255.
    int visit(quint64 key)
    {
        if (2 * m_used >= m_entries.size())
            grow();
        quint64& entry = find(key);
        const int count = static_cast<int>(entry & countMask);
        if (count == 0) {
            entry = key & ~countMask;
            ++m_used;
        }
        entry += count < static_cast<int>(countMask) ? 1 : 0;
        return count;
    }

private:
    static constexpr quint64 countMask = 0xff;

    quint64& find(quint64 key)
    {
        const size_t last = m_entries.size() - 1;
        size_t index = (key >> 8) & last;
        while (m_entries[index] != 0 && (m_entries[index] ^ key) > countMask)
            index = (index + 1) & last;
        return m_entries[index];
    }

    void grow()
    {
        std::vector<quint64> old(m_entries.size() * 2);
        old.swap(m_entries);
        for (const quint64 entry : old) {
            if (entry != 0)
                find(entry) = entry;
        }
    }

    std::vector<quint64> m_entries = std::vector<quint64>(4096);
    size_t m_used = 0;
};

} // namespace tilecade
