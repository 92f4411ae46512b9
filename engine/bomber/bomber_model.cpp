#include "bomber/bomber_model.h"

#include "bomber/bomber_match.h"
#include "search/flood.h"

#include <algorithm>

namespace tilecade {
namespace {

/// Long enough to see what a bomb does.
constexpr int rolloutTicks = bomber::fuseTicks + bomber::flameTicks;
constexpr int rolloutsPerState = 4;
/// In rollouts.
constexpr int longestGame = 300;

/// Of a match, its present round.
const BomberGame& asBomber(const Game& game)
{
    const auto* match = dynamic_cast<const BomberMatch*>(&game);
    return match ? match->round() : static_cast<const BomberGame&>(game);
}

QList<QPoint> walledOffGoals(const SymbolGrid& rows)
{
    const std::optional<QPoint> door = rows.find(bomber::door);
    if (!door)
        return {};
    QList<QPoint> goals = rows.findAll(bomber::dragon);
    goals.removeIf([byAnyone = floodFrom(rows, U"@&b", U"x")](QPoint cell) { return byAnyone[cell]; });
    if (!floodFrom(rows, U"@&", U"x")[*door])
        goals.prepend(*door);
    return goals;
}

bomber::Move chooseHeroMove(const BomberGame& game, quint64 seed)
{
    bomber::Situation self = game.situationOf(0);
    self.aims.doorUse =
        game.door() == BomberGame::Door::Open ? bomber::DoorUse::Enter : bomber::DoorUse::Spare;
    self.aims.seed = seed;
    for (const BomberGame::Dragon& dragon : game.dragons()) {
        const QPoint cell = dragon.walker.cell();
        self.aims.prey.push_back(cell);
        self.threats.push_back(cell);
        if (const QPoint ahead = cell + stepOf(dragon.walker.facing()); game.field().isWalkable(ahead))
            self.threats.push_back(ahead);
    }
    for (size_t index = 1; index < game.fighters().size(); ++index) {
        if (game.fighters()[index].isIn())
            self.aims.prey.push_back(game.fighters()[index].walker.cell());
    }
    return bomber::chooseMove(game.field(), self);
}

bool isTrapped(const BomberGame& game, const bomber::DangerMap& danger, const BomberGame::Fighter& fighter,
               int stepTicks)
{
    return !bomber::Paths::fleeing(game.field(), danger, fighter.walker.cell(), stepTicks).cover();
}

/// Higher is nearer to a win.
int promiseOf(const BomberGame& game)
{
    const bomber::DangerMap danger(game.field());
    const BomberGame::Fighter& hero = game.fighters().front();
    int promise = 60 * hero.lives + 15 * (hero.bombs + hero.power) -
                  40 * static_cast<int>(game.dragons().size()) -
                  static_cast<int>(game.board().findAll(bomber::earth).size());
    if (game.door() == BomberGame::Door::Hidden)
        promise -= 10;
    for (size_t index = 1; index < game.fighters().size(); ++index) {
        const BomberGame::Fighter& bot = game.fighters()[index];
        if (!bot.isIn())
            continue;
        promise -= 150 + 100 * bot.lives;
        if (isTrapped(game, danger, bot, 2 * BomberGame::heroStepTicks))
            promise += 80;
    }
    return promise;
}

class BomberModel final : public SearchModel {
public:
    explicit BomberModel(SymbolGrid rows) : m_rows(std::move(rows)) {}

    SearchPlan beginAttempt(int /*failures*/) override
    {
        // A later state always comes first: the search backs up only when all its rollouts fail.
        return {.patienceForGoal = 2 * longestGame, .costOfTick = -10};
    }

    int moveCount(const Game& /*game*/) const override { return rolloutsPerState; }

    bool play(int /*move*/, Rollout& rollout) override
    {
        const Game& game = rollout.game();
        const quint64 seed = m_random.next();
        for (const int end = game.tick() + rolloutTicks; game.tick() < end;) {
            const bool isRandom = m_random.below(12) == 0;
            const bomber::Move move =
                isRandom ? bomber::Move{m_random.below(2) == 0, allFacings.at(m_random.below(4))}
                         : chooseHeroMove(asBomber(game), seed);
            const int stepTicks = asBomber(game).stepTicksOf(0);
            const Buttons way = move.step ? buttonOf(*move.step) : Buttons();
            // Where a tap is too short, the bomb's button stays down for the whole step.
            const int pressTicks = rollout.shortestHold() > 1 ? stepTicks : 1;
            rollout.hold({move.placesBomb || move.triggersBomb ? way | Button::Action : way}, pressTicks);
            if (!rollout.hold({way}, stepTicks - pressTicks))
                return false;
        }
        const BomberGame& round = asBomber(game);
        const bool isDoomed =
            round.status() == Status::Playing && isTrapped(round, bomber::DangerMap(round.field()),
                                                           round.fighters().front(), round.stepTicksOf(0));
        return game.tick() < longestGame * rolloutTicks && round.status() != Status::Lost && !isDoomed;
    }

    double distance(const Game& game) override { return -promiseOf(asBomber(game)); }
    std::optional<Place> place(const Game& /*game*/) const override { return std::nullopt; }

    size_t bytesPerState(const Game& game) const override
    {
        // The door can call up a dragon for every cell.
        return SearchModel::bytesPerState(game) +
               sizeof(BomberGame::Dragon) * game.board().width() * game.board().height();
    }

    std::optional<Solution> judgeWithoutSearch() const override
    {
        const QList<QPoint> goals = walledOffGoals(m_rows);
        if (goals.isEmpty())
            return std::nullopt;
        return Solution{.verdict = Verdict::Unwinnable,
                        .unreached = goals,
                        .reason =
                            QCoreApplication::translate("Solver", "Walls shut away the door or a dragon")};
    }

private:
    SymbolGrid m_rows;
    Random m_random;
};

} // namespace

std::unique_ptr<SearchModel> createBomberModel(const LevelSchema& level)
{
    return std::make_unique<BomberModel>(level.rows);
}

} // namespace tilecade
