#include "solver/solver.h"
#include "solver/traps.h"
#include "support/levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

class TrapsTest : public QObject {
    Q_OBJECT

    static Traps trapsOf(const QString& game, const QStringList& rows)
    {
        const LevelSchema level =
            levelOf(game, QStringList(6, QString(rows.last().size(), u' ')) + rows, "{}");
        const Route win{solveLevel(level).scripts()};
        return findTraps(*ResolvedLevel::of(level), win, {}).value_or(Traps{{{-1, -1}}});
    }

    static QStringList pit(const QString& side, int depth, const QString& bottom = "  ")
    {
        return QStringList{" @        o ", "xxxxx  xxxxx"} +
               QStringList(depth - 2, "xxxx" + side + "  " + side + "xxxx") +
               QStringList{"xxxx" + side + bottom + side + "xxxx", "xxxxxxxxxxxx"};
    }

private slots:
    void aPitWithNoWayOutIsATrap()
    {
        const QList<QPoint> floor{{5, 15}, {6, 15}};
        QCOMPARE(trapsOf("platformer", pit("!", 9)).cells, floor);
        QCOMPARE(trapsOf("adventure", pit("x", 9)).cells, floor);
    }

    void aPitThatCanBeLeftIsProvenToBeNone()
    {
        for (const Traps& traps : {trapsOf("platformer", pit("x", 9)), trapsOf("adventure", pit("x", 3))}) {
            QVERIFY(traps.cells.isEmpty() && traps.pointsOfNoReturn.isEmpty());
            QVERIFY(traps.isComplete);
        }
    }

    void aPitWithTheLastCoinIsAPointOfNoReturn()
    {
        for (const Traps& traps :
             {trapsOf("platformer", pit("!", 9, "o ")), trapsOf("adventure", pit("x", 9, "o "))}) {
            QVERIFY(traps.cells.isEmpty() && !traps.isComplete);
            QCOMPARE(traps.pointsOfNoReturn.size(), 1);
            QCOMPARE(traps.pointsOfNoReturn.first().goalsLeftBehind, QList<QPoint>({{10, 6}}));
        }
    }

    void aPitThatNobodyGetsIntoIsNoTrap()
    {
        QStringList rows = pit("!", 9);
        rows[1] = QString(12, u'x');
        const Traps traps = trapsOf("platformer", rows);
        QVERIFY(traps.cells.isEmpty() && traps.isComplete);
    }

    void aDeathIsAWayOutOfAPit() { QVERIFY(trapsOf("adventure", pit("!", 9)).cells.isEmpty()); }
};

TILECADE_SUITE(TrapsTest)
#include "traps_test.moc"
