#pragma once

#include "core/random.h"

#include <vector>

namespace tilecade {

/// A number for each 64-bit key. The search's inner loop uses it, and has to know its size in bytes.
class KeyTable {
public:
    /// 0 for a new key. The reference holds until the next call.
    int& operator[](quint64 key)
    {
        if (2 * m_used >= m_entries.size())
            grow();
        Entry& entry = find(key);
        if (!entry.isUsed) {
            entry = {key, 0, true};
            ++m_used;
        }
        return entry.value;
    }

    size_t bytes() const { return m_entries.size() * sizeof(Entry); }

private:
    struct Entry {
        quint64 key = 0;
        int value = 0;
        bool isUsed = false;
    };

    Entry& find(quint64 key)
    {
        const size_t last = m_entries.size() - 1;
        size_t index = scramble(key) & last;
        while (m_entries[index].isUsed && m_entries[index].key != key)
            index = (index + 1) & last;
        return m_entries[index];
    }

    void grow()
    {
        std::vector<Entry> old(m_entries.size() * 2);
        old.swap(m_entries);
        for (const Entry& entry : old) {
            if (entry.isUsed)
                find(entry.key) = entry;
        }
    }

    /// A power of two in size.
    std::vector<Entry> m_entries = std::vector<Entry>(256);
    size_t m_used = 0;
};

} // namespace tilecade
