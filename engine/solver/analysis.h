#pragma once

#include "contract/findings.h"
#include "contract/resolved_level.h"
#include "core/budget.h"

namespace tilecade {

/// Whether one player can win, with one of the choices that are theirs to make, such as a form.
struct SoloVerdict {
    QString choice;
    Phrase name;
    Verdict verdict = Verdict::Unknown;
};

/// All that is known about a level. An answer that was not worked out is absent.
struct Analysis {
    Solution solution;

    // For a level that is not known to be winnable.
    std::optional<Blockers> blockers = std::nullopt;
    /// The best first. Empty if they were looked for in vain.
    std::optional<QList<Repair>> repairs = std::nullopt;

    // For one that is.
    std::optional<RatedRoute> gentlest = std::nullopt;
    std::optional<Route> fastest = std::nullopt;
    /// In seconds. It follows from both routes.
    std::optional<int> par = std::nullopt;
    std::optional<Traps> traps = std::nullopt;

    /// For a game that two can play together.
    QList<SoloVerdict> solo = {};
};

enum class Question { Blockers = 1, Repairs = 2, Gentlest = 4, Fastest = 8, Traps = 16, Solo = 32 };
Q_DECLARE_FLAGS(Questions, Question)

struct AnalysisOptions {
    /// For all answers together. Each of two threads gets its memory.
    Budget budget = {};
    /// The verdict is always worked out.
    Questions questions = ~Questions();
    /// Of the level before an edit, or only a win of it. Its routes are tried before any search.
    Analysis earlier = {};
    /// Gets all that is known whenever that has grown, the verdict first. May be empty. It is called on any
    /// thread, but never twice at once.
    std::function<void(const Analysis&)> onAnswer = {};
};

/// Answers the questions that the level's game has hooks for, cheapest first and on two threads. Every route
/// and repair has been replayed through the ordinary game.
Analysis analyzeLevel(const LevelSchema& level, const AnalysisOptions& options);

} // namespace tilecade

// Outside the namespace, where it would hide Qt's own operators.
Q_DECLARE_OPERATORS_FOR_FLAGS(tilecade::Questions)
