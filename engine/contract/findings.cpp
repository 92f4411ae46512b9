#include "contract/findings.h"

#include <algorithm>

namespace tilecade {

QString difficultyName(Difficulty difficulty)
{
    switch (difficulty) {
    case Difficulty::Easy: return QStringLiteral("easy");
    case Difficulty::Medium: return QStringLiteral("medium");
    case Difficulty::Hard: return QStringLiteral("hard");
    case Difficulty::Extreme: return QStringLiteral("extreme");
    }
    return {};
}

QString difficultyTitle(Difficulty difficulty)
{
    switch (difficulty) {
    case Difficulty::Easy: return QCoreApplication::translate("Difficulty", "Easy");
    case Difficulty::Medium: return QCoreApplication::translate("Difficulty", "Medium");
    case Difficulty::Hard: return QCoreApplication::translate("Difficulty", "Hard");
    case Difficulty::Extreme: return QCoreApplication::translate("Difficulty", "Extreme");
    }
    return {};
}

int Route::ticks() const
{
    return scripts.isEmpty() ? 0 : std::ranges::max(scripts, {}, &InputScript::ticks).ticks();
}

Inputs Route::inputsAt(int tick) const
{
    Inputs inputs;
    for (int player = 0; player < scripts.size(); ++player)
        inputs.at(player) = scripts[player].at(tick);
    return inputs;
}

int Route::buttonChanges() const
{
    int changes = 0;
    for (const InputScript& script : scripts)
        changes += std::max(0, static_cast<int>(script.holds().size()) - 1);
    return changes;
}

int RatedRoute::window() const
{
    return moves.isEmpty() ? TimedMove::widestWindow : std::ranges::min(moves, {}, &TimedMove::window).window;
}

SymbolGrid Repair::appliedTo(SymbolGrid rows) const
{
    for (const CellEdit& edit : edits)
        rows.set(edit.cell, edit.symbol);
    return rows;
}

} // namespace tilecade
