#include "solver/gentlest.h"
#include "solver/repair.h"
#include "solver/solver.h"
#include "support/half_finished.h"
#include "support/levels.h"
#include "support/suite.h"

#include <atomic>

using namespace tilecade;
using namespace tilecade::test;

class RepairTest : public QObject {
    Q_OBJECT

    /// Lakes of these widths between a start and a coin.
    static LevelSchema lakes(const QString& game, const QList<int>& widths)
    {
        QString floor = "xxxxxxxx";
        for (const int width : widths)
            floor += QString(width, u'!') + "xxxxxxxx";
        return levelOf(game,
                       QStringList(9, "") + QStringList{"  @" + QString(floor.size() - 6, u' ') + "o", floor},
                       "{}");
    }

    static QList<Repair> repairsOf(const LevelSchema& level, const Budget& budget = {})
    {
        return findRepairs(*ResolvedLevel::of(level), {.verdict = Verdict::Unwinnable}, budget);
    }

    static void checkRules(const LevelSchema& level, const QList<Repair>& repairs)
    {
        QVERIFY(!repairs.isEmpty() && repairs.size() <= mostRepairs);
        for (const Repair& repair : repairs) {
            QVERIFY(!repair.title.isEmpty() && !repair.edits.isEmpty());
            QCOMPARE(std::ranges::count(repairs, repair.edits, &Repair::edits), 1);
            for (const CellEdit& edit : repair.edits) {
                QVERIFY(level.rows.contains(edit.cell) && edit.symbol != level.rows.at(edit.cell));
                QVERIFY(QString(" x!-G=|vM").contains(symbolText(level.rows.at(edit.cell))));
                QVERIFY(QString(" x-").contains(symbolText(edit.symbol)));
            }
            LevelSchema edited = level;
            edited.rows = repair.appliedTo(level.rows);
            QCOMPARE(traceReplay({edited, 0, repair.route.scripts}).end, Status::Won);
        }
    }

private slots:
    void aLakeGetsAStone()
    {
        for (const QString game : {"platformer", "adventure"}) {
            const LevelSchema level = lakes(game, {10});
            QList<Repair> reported;
            const QList<Repair> repairs = findRepairs(*ResolvedLevel::of(level), {}, {},
                                                      [&](const QList<Repair>& known) { reported = known; });
            checkRules(level, repairs);
            QVERIFY(repairs.size() > 1);
            QCOMPARE(reported.size(), repairs.size());
            QCOMPARE(repairs.first().title, "Add a stepping stone");
            QCOMPARE(repairs.first().edits.size(), 1);
            QCOMPARE(level.rows.at(repairs.first().edits.first().cell), U'!');
        }
    }

    void mendsSeveralPlacesAtOnceAndNoOthers()
    {
        for (const QString game : {"platformer", "adventure"}) {
            const LevelSchema level = lakes(game, {9, 4, 10, 9});
            const QList<Repair> repairs = repairsOf(level);
            checkRules(level, repairs);
            QCOMPARE(repairs.value(0).edits.size(), 3);
        }
    }

    void removesOnlyTheFireballThatIsInTheWay()
    {
        const LevelSchema level =
            levelOf({"  =   =    ", "xxxxxxxxxxx", "        =  ", " @        o", "xxxxxxxxxxx"});
        const QList<Repair> repairs = repairsOf(level);
        checkRules(level, repairs);
        QCOMPARE(repairs.value(0).edits, (QList<CellEdit>{{{8, 2}}}));
        QCOMPARE(repairs.value(0).title, "Remove a fireball");
    }

    void repairsHalfFinishedLevels_data()
    {
        QTest::addColumn<LevelSchema>("level");
        const Pack platformer = finishedPlatformerLevels();
        Pack adventure = finishedAdventureLevels();
        adventure.removeIf([](const LevelSchema& level) { return level.hasNewerFormat(); });
        for (const int seed : {1})
            QTest::addRow("platformer %d", seed) << halfFinishedLevel(platformer, seed);
        for (const int seed : {2})
            QTest::addRow("adventure %d", seed) << halfFinishedLevel(adventure, seed);
    }

    void repairsHalfFinishedLevels()
    {
        QFETCH(LevelSchema, level);
        std::atomic<bool> hasOne = false;
        const Budget untilFirst{.isCancelled = [&] { return hasOne.load(); }};
        checkRules(level, findRepairs(*ResolvedLevel::of(level), {}, untilFirst,
                                      [&](const QList<Repair>&) { hasOne = true; }));
    }

    void givesUpWhenTheBudgetIsSpent()
    {
        const LevelSchema level = lakes("platformer", {10});
        for (const Budget& budget :
             {Budget{QDeadlineTimer(0)}, Budget{.isCancelled = [] { return true; }}, Budget{.bytes = 1000}}) {
            QVERIFY(repairsOf(level, budget).isEmpty());
            QVERIFY(!findBlockers(*ResolvedLevel::of(level), {}, budget));
        }
    }

    void makesATightJumpEasier()
    {
        const LevelSchema level = lakes("platformer", {7});
        const ResolvedLevel resolved = *ResolvedLevel::of(level);
        const std::optional<RatedRoute> gentlest =
            findGentlest(resolved, {solveLevel(level, {}).scripts()}, {});
        QVERIFY(gentlest);
        const auto tight = std::ranges::find_if(gentlest->moves, &TimedMove::isTight);
        QVERIFY(tight != gentlest->moves.end());

        const QList<Repair> repairs =
            makeEasier(resolved, *gentlest, static_cast<int>(tight - gentlest->moves.begin()), {});
        checkRules(level, repairs);
        QVERIFY(repairs.size() > 1);
        QCOMPARE(repairs.first().edits.size(), 1);
        for (const Repair& repair : repairs) {
            QVERIFY(repair.edits.size() <= 3);
            QVERIFY(repair.window > TimedMove::widestTightWindow);
            // A gap of 6 has a window of 17.
            if (repair.title == "Shorten the lake")
                QVERIFY(std::abs(*repair.window - 17) <= 2);
        }
        QVERIFY(makeEasier(resolved, *gentlest, static_cast<int>(gentlest->moves.size()), {}).isEmpty());
    }
};

TILECADE_SUITE(RepairTest)
#include "repair_test.moc"
