#include "bomber/bomber_solver.h"

#include "bomber/bomber_game.h"
#include "search/flood.h"

#include <QDeadlineTimer>

#include <algorithm>

namespace tilecade {

namespace {

constexpr int stretchTicks = bomber::fuseTicks + bomber::flameTicks;
constexpr int triesPerStretch = 4;
/// A game that gets nowhere for so long is begun again.
constexpr size_t mostStretches = 300;

struct Stretch {
    BomberGame game;
    InputScript inputs = {};
};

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

bomber::Move pilot(const BomberGame& game, quint64 whim)
{
    const BomberGame::Fighter& hero = game.fighters().front();
    bomber::Situation self{
        hero.walker.cell(),
        BomberGame::heroStepTicks,
        game.hasBombInStock(0),
        {.power = hero.power,
         .doorUse = game.door() == BomberGame::Door::Open ? bomber::DoorUse::Enter : bomber::DoorUse::Spare,
         .whim = whim}};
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

Stretch playStretch(const BomberGame& from, Random& dice)
{
    Stretch stretch{from};
    BomberGame& game = stretch.game;
    const quint64 whim = dice.next();
    while (stretch.inputs.ticks() < stretchTicks && game.status() == Status::Playing) {
        const bomber::Move move = dice.below(12) == 0
                                      ? bomber::Move{dice.below(2) == 0, allFacings.at(dice.below(4))}
                                      : pilot(game, whim);
        const Buttons way = move.step ? buttonOf(*move.step) : Buttons();
        for (int tick = 0; tick < BomberGame::heroStepTicks; ++tick) {
            const Buttons buttons = move.placesBomb && tick == 0 ? way | Button::Action : way;
            stretch.inputs.append(buttons);
            game.step({buttons});
        }
    }
    return stretch;
}

/// Higher is nearer to a win. None for a game that is lost, or soon will be.
std::optional<int> promiseOf(const BomberGame& game)
{
    if (game.status() != Status::Playing)
        return game.status() == Status::Won ? std::optional(std::numeric_limits<int>::max()) : std::nullopt;
    const bomber::Field& field = game.field();
    const bomber::DangerMap danger(field);
    const auto isTrapped = [&](const BomberGame::Fighter& fighter, int stepTicks) {
        return !bomber::Paths::fleeing(field, danger, fighter.walker.cell(), stepTicks).cover();
    };
    const BomberGame::Fighter& hero = game.fighters().front();
    if (isTrapped(hero, BomberGame::heroStepTicks))
        return std::nullopt;

    int promise = 60 * hero.lives + 15 * (hero.bombs + hero.power) -
                  40 * static_cast<int>(game.dragons().size()) -
                  static_cast<int>(game.board().findAll(bomber::earth).size());
    promise -= game.door() == BomberGame::Door::Hidden ? 10 : 0;
    for (size_t index = 1; index < game.fighters().size(); ++index) {
        if (const BomberGame::Fighter& bot = game.fighters()[index]; bot.isIn())
            promise -= 150 + 100 * bot.lives - (isTrapped(bot, 2 * BomberGame::heroStepTicks) ? 80 : 0);
    }
    return promise;
}

std::optional<Stretch> bestStretch(const BomberGame& from, Random& dice)
{
    std::optional<Stretch> best;
    std::optional<int> highest;
    for (int tried = 0; tried < triesPerStretch; ++tried) {
        Stretch stretch = playStretch(from, dice);
        if (const std::optional<int> promise = promiseOf(stretch.game); promise > highest) {
            highest = promise;
            best.emplace(std::move(stretch));
        }
    }
    return best;
}

} // namespace

Solution solveBomber(const LevelSchema& level, const SolveOptions& options)
{
    if (const QList<QPoint> goals = walledOffGoals(level.rows); !goals.isEmpty()) {
        return {.verdict = Verdict::Unwinnable,
                .unreached = goals,
                .reason = QCoreApplication::translate("Solver", "Walls shut away the door or a dragon")};
    }
    const QDeadlineTimer deadline(options.timeLimit);
    Random dice;
    std::vector<Stretch> played{{BomberGame(level, 0)}};
    while (played.back().game.status() != Status::Won) {
        if (deadline.hasExpired() || (options.isCancelled && options.isCancelled()))
            return {.reason = QCoreApplication::translate(
                        "Solver", "The bot did not reach the goal; win a test-play to prove it")};
        std::optional<Stretch> next =
            played.size() < mostStretches ? bestStretch(played.back().game, dice) : std::nullopt;
        if (next) {
            played.push_back(std::move(*next));
            continue;
        }
        for (size_t undone = played.size() < mostStretches ? dice.between(1, 3) : mostStretches;
             undone > 0 && played.size() > 1; --undone)
            played.pop_back();
    }
    InputScript route;
    for (const Stretch& stretch : played)
        route.append(stretch.inputs);
    return {.verdict = Verdict::Winnable, .route = route};
}

} // namespace tilecade
