#include "core/option_spec.h"

#include <algorithm>
#include <cmath>

namespace tilecade {

bool OptionSpec::accepts(const QJsonValue& value) const
{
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
