#include "schema/grid_choice.h"

#include "schema/limits.h"

#include <algorithm>
#include <functional>

namespace tilecade {

GridChoice::GridChoice(const SourceText& source) : m_source(&source)
{
    const QList<FoundGrid> grids = findGrids(QString::fromUtf8(source.bytes()));
    const auto isLevel = [](const FoundGrid& grid) {
        return !grid.isInComment && grid.shape == GridShape::Level;
    };
    // If no grid has a start that we know, the file has one of its own, or keeps it elsewhere.
    const bool needsStart = std::ranges::any_of(grids, isLevel);
    for (auto grid = grids.begin(); grid != grids.end();) {
        // An unfinished level in a list of levels is a level too.
        const auto listEnd = std::find_if(grid + 1, grids.end(), [](const FoundGrid& next) {
            return !next.continuesList && !next.isInComment;
        });
        const bool counts = !needsStart || std::any_of(grid, listEnd, isLevel);
        for (; grid != listEnd; ++grid)
            (counts && !grid->isInComment && !grid->obstacle ? m_chosen : m_others).append(*grid);
    }
}

QList<ReadLevel> GridChoice::levels() const
{
    if (m_chosen.isEmpty() && !m_others.isEmpty()) {
        const FoundGrid& likeliest = *std::ranges::max_element(m_others, {}, &FoundGrid::shape);
        throw ReadError(offsetOf(likeliest),
                        tr("the level here cannot be read: %1").arg(reasonToPassOver(likeliest)));
    }
    if (m_chosen.size() > limits::levels)
        throw ReadError(offsetOf(m_chosen[limits::levels]), limits::tooManyLevels());
    QList<ReadLevel> levels;
    for (const FoundGrid& grid : m_chosen) {
        if (m_source->hasUndecodedBytes() && grid.read.level.rows.find(QChar::ReplacementCharacter))
            throw ReadError(offsetOf(grid), SourceText::wrongEncoding());
        levels.append(grid.read);
    }
    return levels;
}

QList<Problem> GridChoice::notesOnComments(const Pack& levels) const
{
    QList<FoundGrid> commented = m_others;
    commented.removeIf(std::not_fn(&FoundGrid::isInComment));
    return notesOn(commented, levels);
}

QList<Problem> GridChoice::notesOn(const QList<FoundGrid>& grids, const Pack& levels) const
{
    constexpr int mostNotes = 1000;
    QList<Problem> notes;
    for (const FoundGrid& grid : grids.mid(0, mostNotes)) {
        const auto hasSameRows = [&](const LevelSchema& level) { return level.rows == grid.read.level.rows; };
        if (grid.isInComment && std::ranges::any_of(levels, hasSameRows))
            continue;
        notes.append({Severity::Warning, tr("The grid at line %1 of the file was passed over: %2")
                                             .arg(grid.line + (m_source->wasFenced() ? 2 : 1))
                                             .arg(reasonToPassOver(grid))});
    }
    return notes;
}

QString GridChoice::reasonToPassOver(const FoundGrid& grid)
{
    return grid.isInComment ? tr("it stands in a comment")
                            : grid.obstacle.value_or(tr("it has no start (@)"));
}

qsizetype GridChoice::offsetOf(const FoundGrid& grid) const
{
    qsizetype offset = 0;
    for (qsizetype line = 0; line < grid.line; ++line) {
        const qsizetype lineEnd = m_source->bytes().indexOf('\n', offset);
        if (lineEnd < 0) // A page's <br> counts as a line end too.
            break;
        offset = lineEnd + 1;
    }
    return offset;
}

} // namespace tilecade
