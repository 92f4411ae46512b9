#pragma once

#include "schema/grid_finder.h"

namespace tilecade {

/// Which grids of a file are its levels, and why the others are not.
class GridChoice {
    Q_DECLARE_TR_FUNCTIONS(GridChoice)

public:
    /// The source must outlive this.
    explicit GridChoice(const SourceText& source);

    /// Empty if there is no grid. Throws ReadError if there are only grids that cannot be used.
    QList<ReadLevel> levels() const;
    /// A warning for each grid that is passed over. A copy of one of the levels in a comment needs none.
    QList<Problem> notesOnOthers(const Pack& levels) const { return notesOn(m_others, levels); }
    QList<Problem> notesOnComments(const Pack& levels) const;

private:
    QList<Problem> notesOn(const QList<FoundGrid>& grids, const Pack& levels) const;
    static QString reasonToPassOver(const FoundGrid& grid);
    qsizetype offsetOf(const FoundGrid& grid) const;

    const SourceText* m_source;
    QList<FoundGrid> m_chosen;
    QList<FoundGrid> m_others;
};

} // namespace tilecade
