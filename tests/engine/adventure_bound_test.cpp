#include "adventure/adventure_kind.h"
#include "adventure/adventure_proofs.h"
#include "adventure/random_move.h"
#include "adventure/symbols.h"
#include "contract/shared_options.h"
#include "search/search.h"
#include "support/half_finished.h"
#include "support/levels.h"
#include "support/piece_levels.h"
#include "support/suite.h"

#include <set>

using namespace tilecade;
using namespace tilecade::test;

namespace {

/// Empty if the game is where the bound allows.
QString breachOf(const ReachBound& bound, const AdventureGame& game)
{
    const SymbolGrid& rows = game.board();
    for (const adventure::Adventurer& one : game.party()) {
        const adventure::Box& box = one.body.box();
        const QRect cells = box.cells() & rows.bounds();
        const QPoint feet(adventure::cellOf(box.x + box.width / 2), cells.bottom());
        const bool isOnFloor =
            one.body.isGrounded() && adventure::Surroundings{rows, game.tileStates()}.sweepY(box, 1) == 0;
        bool isInside = !isOnFloor || !rows.contains(feet) || bound.stood[feet];
        for (int index = 0; index < cells.width() * cells.height(); ++index)
            isInside = isInside &&
                       bound.touched[cells.topLeft() + QPoint(index % cells.width(), index / cells.width())];
        if (one.isAlive() && !isInside)
            return QStringLiteral("A player is at %1, %2").arg(box.toRect().x()).arg(box.toRect().y());
    }
    const auto isTaken = [&](QPoint goal) { return rows.at(goal) == U'o' && !game.actors().hasCoinAt(goal); };
    if (std::ranges::any_of(bound.lostGoals, isTaken) ||
        (game.status() == Status::Won && !bound.lostGoals.isEmpty()))
        return QStringLiteral("A lost goal was reached");
    return {};
}

/// Random buttons from states that were new, in mid-air too. That presses against the edge of the bound.
QString explore(const LevelSchema& level, const ReachBound& bound, Random& random, int tries)
{
    constexpr std::array<Buttons, 3> ways{Buttons(), Button::Left, Button::Right};
    std::vector<AdventureGame> states{AdventureGame(level, fewestPlayers(level))};
    std::set<quint64> known;
    for (; tries > 0; --tries) {
        const int count = static_cast<int>(states.size());
        AdventureGame game = states[count - 1 - random.below(1 + random.below(count))];
        Inputs inputs;
        for (int tick = 0; tick < 50 && game.status() == Status::Playing; ++tick) {
            for (int player = 0; player < game.players(); ++player) {
                Buttons& buttons = inputs.at(player);
                if (tick == 0 || random.below(20) == 0)
                    buttons = Buttons(ways.at(random.below(3))).setFlag(Button::Up, random.below(3) > 0);
                if (game.party()[player].body.isGrounded() && random.below(3) == 0)
                    buttons ^= random.below(4) == 0 ? Button::Down : Button::Up;
            }
            game.step(inputs);
            if (const QString breach = breachOf(bound, game); !breach.isEmpty())
                return breach;
            for (const adventure::Adventurer& one : game.party()) {
                const adventure::Box& box = one.body.box();
                Checksum key;
                key << one.form << one.isAlive() << box.x / 20'000 << box.y / 20'000 << one.body.isGrounded()
                    << (one.body.jumpBootsTicks > 0) << (one.body.speedBootsTicks > 0)
                    << game.tileStates().switches();
                if (known.insert(key.value()).second)
                    states.push_back(game);
            }
        }
    }
    return {};
}

/// With the same effort on every machine.
Solution searchWithoutProofs(const LevelSchema& level, qint64 states)
{
    GameKind kind = adventureKind();
    kind.analysis = nullptr;
    qint64 tried = 0;
    return searchLevel(kind, level,
                       {.timeLimit = std::chrono::minutes(5),
                        .isCancelled = [&] { return tried > states; },
                        .onProgress = [&](const SolveProgress& progress) { tried = progress.statesTried; }});
}

QByteArray describe(const QString& breach, int seed, const LevelSchema& level)
{
    return QStringLiteral("%1 with seed %2 in\n%3")
        .arg(breach)
        .arg(seed)
        .arg(level.rows.toStrings().join('\n'))
        .toUtf8();
}

} // namespace

class AdventureBoundTest : public QObject {
    Q_OBJECT

private slots:
    void randomRunsNeverLeaveTheBound_data()
    {
        QTest::addColumn<int>("players");
        QTest::addColumn<int>("format");
        for (const int format : {1, 2}) {
            QTest::addRow("one player, format %d", format) << 1 << format;
            QTest::addRow("two players, format %d", format) << 2 << format;
        }
    }

    void randomRunsNeverLeaveTheBound()
    {
        QFETCH(int, players);
        QFETCH(int, format);
        // TILECADE_BOUND_LEVELS asks for a longer hunt.
        const int levels = std::max(60, qEnvironmentVariableIntValue("TILECADE_BOUND_LEVELS"));
        int refuted = 0;
        for (int seed = 0; seed < levels; ++seed) {
            Random random(seed);
            const LevelSchema level = jumbledAdventure(random, players, format);
            const ReachBound bound = boundAdventure(level, {}).value();
            const QString breach = explore(level, bound, random, 800);
            QVERIFY2(breach.isEmpty(), describe(breach, seed, level));
            refuted += bound.lostGoals.isEmpty() ? 0 : 1;
        }
        // A bound that allows everything would pass too.
        QVERIFY2(refuted > levels / (players == 1 ? 5 : 20 * format), QByteArray::number(refuted));
    }

    void theBoundForTwoEndsAtAHoleInTheBottom()
    {
        const LevelSchema level =
            levelOf("adventure", {"          x ", "          x ", "@&  j     xo", "xxxxx   xxxx"},
                    "{needsHelper: true}");
        QCOMPARE(boundAdventure(level, {}).value().lostGoals, QList<QPoint>({{11, 2}}));
    }

    void searchedWinsNeverLeaveTheBoundOrStandInATrap()
    {
        const Pack finished = finishedAdventureLevels();
        int wins = 0;
        for (int seed = 0; seed < 80; ++seed) {
            Random random(seed);
            const LevelSchema level = seed % 2 == 0 ? halfFinishedLevel(finished, seed)
                                                    : jumbledAdventure(random, 1, 1 + seed / 2 % 2);
            const Solution solution = searchWithoutProofs(level, 3000);
            if (solution.verdict != Verdict::Winnable)
                continue;
            ++wins;
            QVERIFY2(!refuteAdventure(level, {}), describe("A win was refuted", seed, level));
            const ReachBound bound = boundAdventure(level, {}).value();
            const Traps traps = suspectAdventureTraps(level, {}).value_or(TrapSuspects()).suspected;
            const Route route{solution.scripts()};
            for (AdventureGame game(level, fewestPlayers(level)); game.status() == Status::Playing;) {
                const adventure::Box box = game.party().front().body.box();
                const QPoint feet(adventure::cellOf(box.x + box.width / 2), box.cells().bottom());
                QVERIFY2(!adventure::isSettled(game) || !traps.cells.contains(feet),
                         describe("A win is trapped", seed, level));
                game.step(route.inputsAt(game.tick()));
                const QString breach = breachOf(bound, game);
                QVERIFY2(breach.isEmpty(), describe(breach, seed, level));
            }
        }
        QVERIFY(wins >= 20);
    }
};

TILECADE_SUITE(AdventureBoundTest)
#include "adventure_bound_test.moc"
