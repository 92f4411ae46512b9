#pragma once

#include "core/phrase.h"

#include <QJsonObject>
#include <QList>

#include <variant>

namespace tilecade {

struct IntegerOption {
    int minimum = 0;
    int maximum = 0;
    /// Shown in place of the minimum, when that means "off".
    Phrase minimumMeans = {};
};

struct ChoiceOption {
    struct Choice {
        QString value;
        Phrase label;
    };
    QList<Choice> choices;
};

enum class OptionEffect {
    Rules,
    /// Does not change how the level plays, so records and replays outlive a change to it.
    Presentation,
};

/// One key of a level's `options`. The checks and the editor's form are made from it.
struct OptionSpec {
    Q_DECLARE_TR_FUNCTIONS(OptionSpec)

public:
    QString key;
    Phrase label;
    std::variant<IntegerOption, ChoiceOption> type;
    QJsonValue defaultValue;
    OptionEffect effect = OptionEffect::Rules;

    bool accepts(const QJsonValue& value) const;
    /// What accepts() takes, in words.
    QString allowedValues() const;
    /// The default when the option is absent or wrong.
    QJsonValue valueIn(const QJsonObject& options) const;
};

} // namespace tilecade
