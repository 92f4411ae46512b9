#include "document/commands.h"

namespace tilecade {

PaintCells::PaintCells(Document& document, const Patch& patch, const LevelProperties& properties,
                       const QString& name, Gesture gesture)
    : QUndoCommand(name), m_document(&document), m_level(document.currentIndex()), m_gesture(gesture)
{
    const SymbolGrid& rows = document.rows();
    QRect bounds;
    for (const CellRun& run : patch)
        bounds |= run.rect() & rows.bounds();
    // Backwards, because of two runs over one cell the later counts.
    CellMap<bool> decided(bounds.size());
    for (auto run = patch.rbegin(); run != patch.rend(); ++run) {
        const QRect inside = run->rect() & rows.bounds();
        const size_t changesBefore = m_changes.size();
        for (QPoint cell = inside.topLeft(); cell.x() <= inside.right(); ++cell.rx()) {
            if (!decided[cell - bounds.topLeft()] && rows.at(cell) != run->symbol)
                m_changes.push_back({static_cast<qint16>(cell.x()), static_cast<qint16>(cell.y()),
                                     rows.at(cell), run->symbol});
            decided[cell - bounds.topLeft()] = true;
        }
        if (m_changes.size() == changesBefore)
            continue;
        m_area |= inside;
        if (inside.right() >= rows.rowLength(inside.y()))
            m_shortRows.push_back({inside.y(), rows.rowLength(inside.y())});
    }
    m_changes.shrink_to_fit();
    const bool raisesInVain =
        m_changes.empty() && properties.value(u"format") != document.level().properties.value(u"format");
    if (properties != document.level().properties && !raisesInVain)
        m_otherProperties = properties;
}

void PaintCells::swapProperties()
{
    if (m_otherProperties)
        m_document->assignProperties(std::exchange(*m_otherProperties, m_document->level().properties));
}

void PaintCells::redo()
{
    m_document->setCurrentIndex(m_level);
    for (const Change& change : m_changes)
        m_document->setCell({change.x, change.y}, change.after);
    swapProperties();
    m_document->finishCellEdit(m_area);
    if (!std::exchange(m_isFirstRun, false))
        emit m_document->revisited(m_area);
}

void PaintCells::undo()
{
    m_document->setCurrentIndex(m_level);
    for (auto change = m_changes.rbegin(); change != m_changes.rend(); ++change)
        m_document->setCell({change->x, change->y}, change->before);
    for (const RowLength& row : m_shortRows)
        m_document->m_pack[m_level].rows.truncateRow(row.y, row.length);
    swapProperties();
    m_document->finishCellEdit(m_area);
    emit m_document->revisited(m_area);
}

bool PaintCells::mergeWith(const QUndoCommand* other)
{
    const auto& next = static_cast<const PaintCells&>(*other);
    if (next.m_gesture != m_gesture || next.m_level != m_level)
        return false;
    m_changes.insert(m_changes.end(), next.m_changes.begin(), next.m_changes.end());
    m_shortRows.insert(m_shortRows.end(), next.m_shortRows.begin(), next.m_shortRows.end());
    m_area |= next.m_area;
    if (!m_otherProperties)
        m_otherProperties = next.m_otherProperties;
    return true;
}

ChangeLevel::ChangeLevel(Document& document, LevelSchema changed, const QString& name, Gesture gesture)
    : QUndoCommand(name), m_document(&document), m_level(document.currentIndex()), m_gesture(gesture),
      m_other(std::move(changed)), m_changesRows(m_other.rows != document.rows())
{}

void ChangeLevel::swap()
{
    const LevelSchema current = m_document->pack()[m_level];
    m_document->assignLevel(m_level, {m_changesRows ? m_other.rows : current.rows, m_other.properties});
    // Holding on to rows that did not change would make the next stroke copy them.
    m_other = {m_changesRows ? current.rows : SymbolGrid(), current.properties};
}

bool ChangeLevel::mergeWith(const QUndoCommand* other)
{
    const auto& next = static_cast<const ChangeLevel&>(*other);
    if (next.m_gesture != m_gesture || next.m_level != m_level || next.m_changesRows != m_changesRows)
        return false;
    const LevelSchema& now = m_document->level();
    setObsolete(m_other.properties == now.properties && (!m_changesRows || m_other.rows == now.rows));
    return true;
}

std::unique_ptr<ChangePack> ChangePack::splice(Document& document, int index, int count, const Pack& levels,
                                               const QString& name)
{
    QList<Document::Stamp> stamps;
    while (stamps.size() < levels.size())
        stamps.append(document.newStamp());
    // A level that takes another's place, as in a reload, is a new version of it, and keeps its zoom.
    for (int offset = 0; offset < count && offset < stamps.size(); ++offset)
        stamps[offset].id = document.idAt(index + offset);
    auto toggle = [&document, index, count, outside = levels, stamps]() mutable {
        const bool isReplacement = count > 0 && !outside.isEmpty();
        const int shown = isReplacement ? document.currentIndex() : index;
        const auto exchange = [&](auto& all, auto& part) {
            const auto removed = all.mid(index, count);
            all = all.first(index) + part + all.sliced(index + count);
            part = removed;
        };
        const auto added = static_cast<int>(outside.size());
        document.rearrange(shown, [&] {
            exchange(document.m_pack, outside);
            exchange(document.m_stamps, stamps);
        });
        count = added;
    };
    return std::make_unique<ChangePack>(toggle, name);
}

std::unique_ptr<ChangePack> ChangePack::move(Document& document, int from, int to, const QString& name)
{
    auto toggle = [&document, from, to]() mutable {
        document.rearrange(to, [&] {
            document.m_pack.move(from, to);
            document.m_stamps.move(from, to);
        });
        std::swap(from, to);
    };
    return std::make_unique<ChangePack>(toggle, name);
}

} // namespace tilecade
