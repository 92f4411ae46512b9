#include "core/option_spec.h"

#include <QJsonArray>

#include <algorithm>
#include <cmath>

namespace tilecade {

namespace {

template <typename Test>
bool isListOf(const QJsonValue& value, qsizetype most, Test test)
{
    const QJsonArray items = value.toArray();
    return !items.isEmpty() && items.size() <= most && std::all_of(items.begin(), items.end(), test);
}

bool isShape(const QJsonValue& shape)
{
    bool hasCell = false;
    const auto isBit = [&](const QJsonValue& bit) {
        hasCell = hasCell || bit == 1;
        return bit == 0 || bit == 1;
    };
    const auto isRow = [&](const QJsonValue& row) {
        return row.toArray().size() == shape[0].toArray().size() &&
               isListOf(row, ShapesOption::longestSide, isBit);
    };
    return isListOf(shape, ShapesOption::longestSide, isRow) && hasCell;
}

} // namespace

QList<SymbolGrid> ShapesOption::toGrids(const QJsonValue& value, Symbol filled)
{
    QList<SymbolGrid> grids;
    for (const QJsonValue shape : value.toArray()) {
        QList<SymbolGrid::Row> rows;
        for (const QJsonValue row : shape.toArray()) {
            rows.emplaceBack();
            for (const QJsonValue bit : row.toArray())
                rows.last().append(bit == 1 ? filled : emptySymbol);
        }
        grids.append(SymbolGrid(rows));
    }
    return grids;
}

QJsonValue ShapesOption::fromGrids(const QList<SymbolGrid>& grids)
{
    QJsonArray shapes;
    for (const SymbolGrid& grid : grids) {
        QJsonArray rows;
        for (int y = 0; y < grid.height(); ++y) {
            QJsonArray bits;
            for (int x = 0; x < grid.width(); ++x)
                bits.append(grid.at({x, y}) == emptySymbol ? 0 : 1);
            rows.append(bits);
        }
        shapes.append(rows);
    }
    return shapes;
}

bool OptionSpec::accepts(const QJsonValue& value) const
{
    if (std::holds_alternative<BooleanOption>(type))
        return value.isBool();
    if (std::holds_alternative<ShapesOption>(type))
        return isListOf(value, ShapesOption::mostShapes, isShape);
    if (std::holds_alternative<IndexesOption>(type))
        return isListOf(value, ShapesOption::mostShapes,
                        [](const QJsonValue& index) { return index.toInt(-1) >= 0; });
    if (const auto* range = std::get_if<IntegerOption>(&type)) {
        const double number = value.toDouble();
        return value.isDouble() && number == std::floor(number) && number >= range->minimum &&
               number <= range->maximum;
    }
    return std::ranges::any_of(std::get<ChoiceOption>(type).choices,
                               [&](const ChoiceOption::Choice& choice) { return value == choice.value; });
}

QString OptionSpec::allowedValues() const
{
    if (std::holds_alternative<BooleanOption>(type))
        return tr("true or false");
    if (std::holds_alternative<ShapesOption>(type)) {
        return tr("a list of 1 to %1 figures, each made of equally long rows of 0 and 1, with at least one 1 "
                  "and at most %2 cells a side")
            .arg(ShapesOption::mostShapes)
            .arg(ShapesOption::longestSide);
    }
    if (std::holds_alternative<IndexesOption>(type))
        return tr("a list of whole numbers from 0");
    if (const auto* range = std::get_if<IntegerOption>(&type))
        return tr("a whole number from %1 to %2").arg(range->minimum).arg(range->maximum);
    QStringList values;
    for (const ChoiceOption::Choice& choice : std::get<ChoiceOption>(type).choices)
        values.append(u'"' + choice.value + u'"');
    return tr("one of %1").arg(values.join(u", "));
}

QJsonValue OptionSpec::valueIn(const QJsonObject& options) const
{
    const QJsonValue value = options.value(key);
    return accepts(value) ? value : defaultValue;
}

} // namespace tilecade
