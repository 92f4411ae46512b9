#include "sokoban_kind.h"

#include "sokoban_game.h"

#include <contract/search_model.h>
#include <contract/shared_options.h>

using namespace tilecade;

namespace sokoban {
namespace {

/// A move is one step. That is all that a player can do, so running out of moves proves a loss.
class StepModel final : public SearchModel {
public:
    explicit StepModel(const LevelSchema& level) : m_crates(Warehouse(level.rows).cratesLeft()) {}

    int moveCount(const Game& /*game*/) const override { return allFacings.size(); }
    bool play(int move, Rollout& rollout) override
    {
        return rollout.hold({buttonOf(allFacings.at(move))}, Warehouse::stepTicks) &&
               rollout.hold({}, Warehouse::stepTicks);
    }
    quint64 key(const Game& game) const override { return warehouse(game).arrangement(); }
    bool isExhaustive() const override { return true; }

    int goalCount() const override { return m_crates; }
    GoalProgress progress(const Game& game) const override
    {
        return {.goalsReached = std::max(m_crates - warehouse(game).cratesLeft(), 0)};
    }

private:
    static const Warehouse& warehouse(const Game& game) { return static_cast<const Warehouse&>(game); }

    int m_crates;
};

LevelSchema starterLevel()
{
    LevelSchema level{SymbolGrid::fromStrings({
        "###########",
        "#         #",
        "#         #",
        "# @ $   . #",
        "#         #",
        "#         #",
        "###########",
    })};
    level.properties.set("game", "sokoban");
    return level;
}

QList<Problem> validate(const LevelSchema& level)
{
    const QList<QPoint> keepers = level.rows.findAll(keeper);
    const qsizetype crates = level.rows.findAll(crate).size();
    const qsizetype goals = level.rows.findAll(goal).size();
    QList<Problem> problems;
    if (keepers.isEmpty())
        problems.append({Severity::Error, "There is no keeper (@)"});
    if (keepers.size() > 1)
        problems.append({Severity::Error, "There is more than one keeper (@)", keepers[1]});
    if (crates == 0)
        problems.append({Severity::Error, "There is no crate ($) to push"});
    else if (crates != goals)
        problems.append(
            {Severity::Error, QStringLiteral("Crates ($) and goals (.) must be as many, not %1 and %2")
                                  .arg(crates)
                                  .arg(goals)});
    return problems;
}

} // namespace

const GameKind& kind()
{
    static const GameKind sokobanKind{
        .id = "sokoban",
        .name = {"Sokoban"},
        .controls = {"Walk and push: arrows"},
        .symbols =
            {{wall, SymbolRole::Terrain, {"Wall"}, {"Stops the keeper and the crates."}},
             {keeper, SymbolRole::Start, {"Keeper"}, {"Pushes one crate at a time, and cannot pull."}},
             {crate, SymbolRole::Actor, {"Crate"}, {"In a corner without a goal, it loses the level."}},
             {goal, SymbolRole::Terrain, {"Goal"}, {"Each one needs a crate."}},
             {storedCrate, SymbolRole::Actor, {"Stored crate"}, {"A crate that starts on a goal."}}},
        .options = {shared_options::par},
        .spaceBar = std::nullopt,
        .takesSwipes = true,
        .starterLevel = starterLevel,
        .validate = validate,
        .create = [](const LevelSchema& level, quint64 /*seed*/) -> std::unique_ptr<Game> {
            return std::make_unique<Warehouse>(level.rows);
        },
        .traits = {.camera = PlayTraits::Camera::ShowsBoard,
                   .loss = PlayTraits::Loss::Waits,
                   .steering = PlayTraits::Steering::Taps},
        .searchModel = [](const LevelSchema& level) -> std::unique_ptr<SearchModel> {
            return std::make_unique<StepModel>(level);
        },
        .packs = {{":/sokoban/levels.json", {"Sokoban"}}},
    };
    return sokobanKind;
}

} // namespace sokoban
