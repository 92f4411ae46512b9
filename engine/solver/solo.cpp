#include "solver/solo.h"

#include "contract/shared_options.h"
#include "solver/solver.h"

namespace tilecade {

QList<SoloVerdict> findSoloVerdicts(const ResolvedLevel& level, const Solution& known, const Budget& budget)
{
    constexpr std::chrono::milliseconds longestForOne{1500};
    const OptionSpec* option = level.kind().option(level.kind().seatOptions.value(0));
    const auto* choices = option ? std::get_if<ChoiceOption>(&option->type) : nullptr;
    if (!choices)
        return {};
    const bool isOfferedToOne = fewestPlayers(level.kind(), level.schema()) == 1;
    QList<SoloVerdict> verdicts;
    for (const auto& [id, name] : choices->choices) {
        const Budget part = budget.share(1.0 / static_cast<double>(choices->choices.size() - verdicts.size()))
                                .limitedTo(longestForOne);
        Verdict verdict = Verdict::Unknown;
        if (isOfferedToOne && optionValue(level.schema(), option->key) == id) {
            verdict = known.verdict;
        } else if (!part.isSpent()) {
            LevelSchema alone = level.schema();
            alone.setOption(shared_options::needsTwo.spec().key, QJsonValue::Undefined);
            alone.setOption(option->key, id);
            verdict = solveLevel(alone, solveOptionsWithin(part)).verdict;
        }
        verdicts.append({id, name, verdict});
    }
    return verdicts;
}

} // namespace tilecade
