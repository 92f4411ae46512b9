#pragma once

#include "core/symbol_grid.h"

namespace tilecade {

enum class Severity {
    Warning,
    Error, ///< The level opens and saves, but does not start.
};

struct SymbolReplacement {
    Symbol from;
    Symbol to;
    bool operator==(const SymbolReplacement&) const = default;
};

struct Problem {
    Severity severity = Severity::Error;
    QString message;
    std::optional<QPoint> cell = std::nullopt;
    /// The likely cure for a look-alike symbol.
    std::optional<SymbolReplacement> fix = std::nullopt;
    bool operator==(const Problem&) const = default;
};

inline std::optional<Problem> firstError(const QList<Problem>& problems)
{
    for (const Problem& problem : problems) {
        if (problem.severity == Severity::Error)
            return problem;
    }
    return std::nullopt;
}

} // namespace tilecade
