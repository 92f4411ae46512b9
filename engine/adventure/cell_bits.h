#pragma once

#include <QRect>

#include <algorithm>
#include <bit>
#include <vector>

namespace tilecade::adventure {

/// A set of cells, with 64 neighbours in a row to a word.
class CellBits {
public:
    static constexpr int perWord = 64;

    explicit CellBits(QSize size)
        : m_size(size), m_wordsInRow(size.width() / perWord + 1),
          m_words(static_cast<size_t>(m_wordsInRow) * size.height())
    {}

    /// The bits of the word with this index that stand for the columns from `first` to `last`.
    static quint64 maskOf(int index, int first, int last)
    {
        constexpr quint64 all = ~quint64{0};
        return (all << std::max(first - index * perWord, 0)) &
               (all >> std::max((index + 1) * perWord - 1 - last, 0));
    }

    quint64& word(int row, int index) { return m_words[static_cast<size_t>(row) * m_wordsInRow + index]; }
    quint64 word(int row, int index) const
    {
        return m_words[static_cast<size_t>(row) * m_wordsInRow + index];
    }

    /// False outside the level.
    bool has(QPoint cell) const
    {
        return hasRow(cell.y()) && cell.x() >= 0 && cell.x() < m_size.width() &&
               (word(cell.y(), cell.x() / perWord) & bitOf(cell)) != 0;
    }
    void insert(QPoint cell) { word(cell.y(), cell.x() / perWord) |= bitOf(cell); }
    /// The area must be in the level.
    void insertAll(const QRect& area)
    {
        for (int row = area.top(); row <= area.bottom(); ++row) {
            for (int index = area.left() / perWord; index <= area.right() / perWord; ++index)
                word(row, index) |= maskOf(index, area.left(), area.right());
        }
    }
    void remove(QPoint cell) { word(cell.y(), cell.x() / perWord) &= ~bitOf(cell); }

    /// Calls visit(first, last) for each unbroken run of cells between two columns of a row.
    template <typename Visit>
    void forEachRun(int row, int first, int last, Visit visit) const
    {
        if (!hasRow(row))
            return;
        last = std::min(last, m_size.width() - 1);
        for (int from = find(row, std::max(first, 0), last, true); from <= last;) {
            const int end = find(row, from, last, false);
            visit(from, end - 1);
            from = find(row, end, last, true);
        }
    }

private:
    static quint64 bitOf(QPoint cell) { return quint64{1} << (cell.x() % perWord); }
    bool hasRow(int row) const { return row >= 0 && row < m_size.height(); }

    /// The first column that is in the set, or that is not; else the one after `last`.
    int find(int row, int first, int last, bool isIn) const
    {
        for (int index = first / perWord; first <= last && index <= last / perWord; ++index) {
            if (const quint64 bits =
                    (isIn ? word(row, index) : ~word(row, index)) & maskOf(index, first, last))
                return index * perWord + std::countr_zero(bits);
        }
        return last + 1;
    }

    QSize m_size;
    int m_wordsInRow;
    std::vector<quint64> m_words;
};

} // namespace tilecade::adventure
