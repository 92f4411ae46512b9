#pragma once

#include "contract/shared_options.h"

namespace tilecade::blocks::options {

inline QJsonValue tetrominoes()
{
    QList<SymbolGrid> grids;
    for (const QStringList& rows : QList<QStringList>{{"x", "x", "x", "x"},
                                                      {"xx", "xx"},
                                                      {"x ", "xx", "x "},
                                                      {"x ", "xx", " x"},
                                                      {" x", "xx", "x "},
                                                      {"x ", "x ", "xx"},
                                                      {" x", " x", "xx"}})
        grids.append(SymbolGrid::fromStrings(rows));
    return ShapesOption::fromGrids(grids);
}

inline const Option<int>
    stepMs({"stepMs", {QT_TRANSLATE_NOOP("Games", "Step, ms")}, IntegerOption{1, 60'000}, 3000});
inline const Option<bool>
    speedUp({"speedUp", {QT_TRANSLATE_NOOP("Games", "Speed up")}, BooleanOption{}, false});
inline const Option<QJsonArray>
    figures({"figures", {QT_TRANSLATE_NOOP("Games", "Figures")}, ShapesOption{}, tetrominoes()});
/// The figures come in this order, again and again.
inline const Option<QJsonArray>
    sequence({"sequence", {QT_TRANSLATE_NOOP("Games", "Fixed order")}, IndexesOption{}, QJsonArray()});
/// The figures that the player has picked to begin with.
inline const Option<QJsonArray>
    opening({"opening", {}, IndexesOption{}, QJsonArray(), OptionEffect::PlayerChoice, false});

} // namespace tilecade::blocks::options
