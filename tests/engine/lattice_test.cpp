#include "contract/registry.h"
#include "platformer/lattice_flood.h"
#include "platformer/platformer_game.h"
#include "platformer/platformer_proofs.h"
#include "platformer/player.h"
#include "search/search.h"
#include "solver/solver.h"
#include "support/half_finished.h"
#include "support/levels.h"
#include "support/suite.h"

#include <set>

using namespace tilecade;
using namespace tilecade::test;

class LatticeTest : public QObject {
    Q_OBJECT

    /// Random buttons in the ordinary game, from states that were new. Empty if it stays within the flood.
    static QString explore(const LevelSchema& level, Random& random)
    {
        const Lattice lattice(level.rows, Lattice::Fireballs::Unavoidable);
        LatticeFlood flood(lattice);
        flood.addStart();
        StopCheck never = Budget().stopCheck();
        flood.spread(never);
        std::vector<std::unique_ptr<Game>> states;
        states.push_back(std::make_unique<PlatformerGame>(level.rows));
        const double startX = states.front()->avatar(0).box.x();
        std::set<std::pair<int, int>> known;
        for (int tries = 0; tries < 400; ++tries) {
            const auto count = static_cast<int>(states.size());
            const std::unique_ptr<Game> game =
                states[count - 1 - random.below(1 + random.below(count))]->clone();
            const InputScript script = randomScript(random, 80);
            for (int tick = 0; tick < script.ticks(); ++tick) {
                game->step({script.at(tick)});
                for (const Event& event : game->events()) {
                    const QPoint near(static_cast<int>(event.at.x), static_cast<int>(event.at.y));
                    const auto isTouched = [&](QPoint coin) {
                        return (coin - near).manhattanLength() <= 2 && flood.touchesCoin(coin);
                    };
                    if (event.type == EventType::Pickup &&
                        std::ranges::none_of(level.rows.findAll(U'o'), isTouched))
                        return QStringLiteral("A coin near %1, %2 was taken").arg(near.x()).arg(near.y());
                }
                if (game->status() != Status::Playing)
                    break;
                const QRectF box = game->avatar(0).box;
                const int x =
                    lattice.start().x() + qRound((box.x() - startX) / (Player::runSpeed * tickSeconds));
                if (!flood.hasPosition(x, qRound(box.y() * Lattice::cellHeight)))
                    return QStringLiteral("The player is at %1, %2").arg(box.x()).arg(box.y());
                if (known.emplace(x / 4, static_cast<int>(2 * box.y())).second)
                    states.push_back(game->clone());
            }
        }
        return {};
    }

    /// With the same effort on every machine.
    static Solution searchWithoutProofs(const LevelSchema& level)
    {
        GameKind kind = *findKind(level);
        kind.analysis = nullptr;
        qint64 tried = 0;
        return searchLevel(
            kind, level,
            {.timeLimit = std::chrono::minutes(5),
             .isCancelled = [&] { return tried > 20'000; },
             .onProgress = [&](const SolveProgress& progress) { tried = progress.statesTried; }});
    }

    static LevelSchema lake(int gap)
    {
        return levelOf(QStringList(10, QString(gap + 30, u' ')) +
                       QStringList{" @" + QString(gap + 26, u' ') + "o ",
                                   QString(18, u'x') + QString(gap, u'!') + QString(12, u'x')});
    }

private slots:
    void randomRunsNeverLeaveTheFlood()
    {
        const Pack finished = finishedPlatformerLevels();
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const LevelSchema level = seed % 3 == 0 ? halfFinishedLevel(finished, seed) : randomLevel(random);
            const QString breach = explore(level, random);
            QVERIFY2(breach.isEmpty(), qPrintable(breach + u'\n' + level.rows.toStrings().join(u'\n')));
        }
    }

    void noWinIsRefutedOrStandsInATrap()
    {
        const Pack finished = finishedPlatformerLevels();
        int wins = 0;
        int losses = 0;
        for (int seed = 0; seed < 160; ++seed) {
            Random random(seed);
            const LevelSchema level = seed % 2 == 0 ? halfFinishedLevel(finished, seed) : randomLevel(random);
            const Solution found = searchWithoutProofs(level);
            const bool isRefuted = refutePlatformer(level, {}).has_value();
            losses += isRefuted ? 1 : 0;
            if (found.verdict != Verdict::Winnable)
                continue;
            ++wins;
            QVERIFY2(!isRefuted, QByteArray::number(seed));
            const QList<QPoint> traps =
                suspectPlatformerTraps(level, {}).value_or(TrapSuspects()).suspected.cells;
            for (PlatformerGame game(level.rows); game.status() == Status::Playing;
                 game.step({found.route.at(game.tick())})) {
                const Sprite player = game.avatar(0);
                const QPoint feet(static_cast<int>(player.box.center().x()),
                                  static_cast<int>(player.box.bottom() - 0.01));
                const bool stands = player.motion.y == 0 && player.box.bottom() > feet.y() + 0.99;
                QVERIFY2(!stands || !traps.contains(feet), QByteArray::number(seed));
            }
        }
        QVERIFY2(wins >= 40 && losses >= 20, "A proof that never succeeds would pass too");
    }

    void aGapThatIsTooWideIsProvenSo()
    {
        QCOMPARE(solveLevel(lake(7)).verdict, Verdict::Winnable);
        QCOMPARE(solveLevel(lake(8)).verdict, Verdict::Unwinnable);
        QCOMPARE(solveLevel(lake(9)).verdict, Verdict::Unwinnable);
    }

    void coinsBehindTwoOneWayDropsAreProvenLost()
    {
        const QString shafts = "x!  !xxx!  !x";
        const LevelSchema level =
            levelOf(QStringList(3, QString(13, u' ')) + QStringList{"      @      ", "xx  xxxxx  xx"} +
                    QStringList(8, shafts) + QStringList{"x!o !xxx! o!x", "xxxxxxxxxxxxx"});
        const Solution solution = solveLevel(level);
        QCOMPARE(solution.verdict, Verdict::Unwinnable);
        QCOMPARE(solution.unreached.size(), 2);
    }
};

TILECADE_SUITE(LatticeTest)
#include "lattice_test.moc"
