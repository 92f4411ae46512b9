#include "contract/analysis_hooks.h"
#include "contract/registry.h"
#include "solver/solver.h"
#include "support/levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

class RouteMarksTest : public QObject {
    Q_OBJECT

    static QList<RouteMark> marksOf(const LevelSchema& level, const Solution& win, const Budget& budget = {})
    {
        return analysisHooksOf(*findKind(level)).routeMarks(level, win, budget);
    }

    /// Each as `symbol@tick x,y x,y`.
    static QStringList describe(const LevelSchema& level, const QString& script)
    {
        QStringList texts;
        for (const RouteMark& mark : marksOf(level, {Verdict::Winnable, scriptOf(script)})) {
            QString text = QStringLiteral("%1@%2").arg(QChar(mark.symbol)).arg(mark.tick);
            for (const QPoint cell : mark.cells)
                text += QStringLiteral(" %1,%2").arg(cell.x()).arg(cell.y());
            texts.append(text);
        }
        return texts;
    }

private slots:
    void applesAreInTheOrderInWhichTheyAreEaten()
    {
        const LevelSchema level =
            levelOf("snake", {"o  o  ", ">@ o  "}, "{speed: 10, specialApples: false, apples: 1, goal: 3}");
        QCOMPARE(describe(level, "2- 1U 9L"), QStringList({"o@2 3,1", "o@3 3,0", "o@6 0,0"}));
    }

    void aBugAppleIsOneMark()
    {
        QCOMPARE(describe(levelOf("snake", {">@ t    "}, "{speed: 10, goal: 1}"), "9-"),
                 QStringList{"t@2 3,0"});
    }

    void aPlacementIsWhereItLandedBeforeItsLineWent()
    {
        const LevelSchema level = levelOf("blocks", {"    ", "    "}, "{figures: [[[1, 1]]], goal: 2}");
        QCOMPARE(describe(level, "1A 1D 1A"), QStringList({"x@1 2,0 3,0", "x@3 2,1 3,1"}));
    }

    void aSolvedLevelHasMarksUpToItsWin()
    {
        for (const char* pack : {"snake", "blocks"}) {
            const LevelSchema level = findKind(builtInPack(pack).first())->starterLevel();
            const Solution win = solveLevel(level);
            const QList<RouteMark> marks = marksOf(level, win);
            QVERIFY(marks.size() > 1);
            QCOMPARE(marks.last().tick, win.route.ticks());
            QVERIFY(marksOf(level, win, {.isCancelled = [] { return true; }}).isEmpty());
            QVERIFY(marksOf(level, win, {.bytes = 1}).isEmpty());
        }
    }
};

TILECADE_SUITE(RouteMarksTest)
#include "route_marks_test.moc"
