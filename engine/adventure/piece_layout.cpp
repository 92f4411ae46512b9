#include "adventure/piece_layout.h"

#include "adventure/formats.h"
#include "adventure/moving_floors.h"
#include "adventure/symbols.h"
#include "adventure/tiles.h"

namespace tilecade::adventure {

TeleporterPairs::TeleporterPairs(const SymbolGrid& rows)
{
    rows.forEachSymbol([this](QPoint cell, Symbol symbol) {
        if (isAmong(teleporters, symbol) && cellsOf(symbol).size() < 3)
            m_cells.at(teleporters.find(symbol)).append(cell);
    });
}

const QList<QPoint>& TeleporterPairs::cellsOf(Symbol digit) const
{
    return m_cells.at(teleporters.find(digit));
}

std::optional<QPoint> TeleporterPairs::partnerOf(QPoint cell) const
{
    for (const QList<QPoint>& cells : m_cells) {
        if (cells.size() == 2 && cells.contains(cell))
            return cells.first() + cells.last() - cell;
    }
    return std::nullopt;
}

QList<std::pair<QPoint, QPoint>> TeleporterPairs::all() const
{
    QList<std::pair<QPoint, QPoint>> pairs;
    for (const QList<QPoint>& cells : m_cells) {
        if (cells.size() == 2)
            pairs.append({cells.first(), cells.last()});
    }
    return pairs;
}

bool hasPieces(const SymbolGrid& rows)
{
    return std::ranges::any_of(rows.rows(), [](const SymbolGrid::Row& row) {
        return std::ranges::any_of(row,
                                   [](Symbol symbol) { return tileOf(symbol).format >= formatOfPieces; });
    });
}

std::shared_ptr<const PieceLayout> PieceLayout::of(const SymbolGrid& rows, const LevelProperties& properties)
{
    return hasPieces(rows) ? std::make_shared<PieceLayout>(rows, signTextsOf(properties)) : nullptr;
}

PieceLayout::PieceLayout(const SymbolGrid& rows, SignTexts texts)
    : movingFloors(findMovingFloors(rows)), cannons(rows), teleporters(rows),
      locks(rows, [](Symbol symbol) { return isAmong(adventure::locks, symbol); }), signs(rows, sign),
      signTexts(std::move(texts))
{
    std::ranges::copy_if(adventure::keys, std::back_inserter(keys),
                         [&](Symbol key) { return rows.find(key).has_value(); });
}

} // namespace tilecade::adventure
