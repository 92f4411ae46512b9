#pragma once

#include "adventure/cannons.h"
#include "adventure/cell_groups.h"
#include "adventure/shuttles.h"
#include "schema/sign_texts.h"

#include <memory>

namespace tilecade::adventure {

/// The pairs of a level's teleporters. A digit that is not there exactly twice has none.
class TeleporterPairs {
public:
    explicit TeleporterPairs(const SymbolGrid& rows);

    /// The first three cells of a digit.
    const QList<QPoint>& cellsOf(Symbol digit) const;
    /// Nothing unless the cell is one of a pair.
    std::optional<QPoint> partnerOf(QPoint cell) const;
    QList<std::pair<QPoint, QPoint>> all() const;

private:
    std::array<QList<QPoint>, 9> m_cells;
};

/// What never changes about the pieces of a level. The copies of a game share it.
struct PieceLayout {
    /// Null if the rows have no piece of format 2.
    static std::shared_ptr<const PieceLayout> of(const SymbolGrid& rows, const LevelProperties& properties);

    PieceLayout(const SymbolGrid& rows, SignTexts texts);

    Shuttles movingFloors;
    Cannons cannons;
    TeleporterPairs teleporters;
    /// Locks of one colour that are joined open together.
    CellGroups locks;
    CellIndex signs;
    SignTexts signTexts;
    /// Those that the level has.
    std::u32string keys;
};

bool hasPieces(const SymbolGrid& rows);

} // namespace tilecade::adventure
