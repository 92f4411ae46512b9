#pragma once

#include "core/phrase.h"
#include "core/symbol_grid.h"

#include <QJsonObject>
#include <QList>

#include <variant>

namespace tilecade {

struct IntegerOption {
    int minimum = 0;
    int maximum = 0;
    /// Shown for the lowest value, or for a default below it, when that means "off" or "automatic".
    Phrase minimumMeans = {};
};

struct ChoiceOption {
    struct Choice {
        QString value;
        Phrase label;
    };
    QList<Choice> choices;
};

struct BooleanOption {};

/// A list of matrices of 0 and 1.
struct ShapesOption {
    static constexpr int mostShapes = 40;
    static constexpr int longestSide = 32;

    /// An accepted value as grids, with `filled` for each 1.
    static QList<SymbolGrid> toGrids(const QJsonValue& value, Symbol filled);
    static QJsonValue fromGrids(const QList<SymbolGrid>& grids);
};

/// A list of whole numbers from 0.
struct IndexesOption {};

enum class OptionEffect {
    Rules,
    /// Does not change how the level plays, so records and replays outlive a change to it.
    Presentation,
    /// Set by the player for one run. A replay keeps it, and it does not make the level another.
    PlayerChoice,
};

/// One key of a level's `options`. The checks and the editor's form are made from it.
struct OptionSpec {
    Q_DECLARE_TR_FUNCTIONS(OptionSpec)

public:
    QString key;
    Phrase label;
    std::variant<IntegerOption, ChoiceOption, BooleanOption, ShapesOption, IndexesOption> type;
    QJsonValue defaultValue;
    OptionEffect effect = OptionEffect::Rules;
    bool isInEditor = true;
    /// Stands above this option and those after it in the editor.
    Phrase heading = {};

    bool accepts(const QJsonValue& value) const;
    /// What accepts() takes, in words.
    QString allowedValues() const;
    /// The default when the option is absent or wrong.
    QJsonValue valueIn(const QJsonObject& options) const;
};

} // namespace tilecade
