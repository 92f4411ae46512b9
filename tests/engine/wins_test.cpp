#include "games/registry.h"
#include "solver/solver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QJsonDocument>

using namespace tilecade;
using namespace tilecade::test;

class WinsTest : public QObject {
    Q_OBJECT

private slots:
    void everyBuiltInLevelWithAGoalHasARecordedWin()
    {
        const QJsonDocument wins = QJsonDocument::fromJson(bytesOf(dataPath("wins.json")));
        int replayed = 0;
        for (const QString& path : arcadeFiles()) {
            for (const LevelSchema& level : packAt(path)) {
                QCOMPARE(startGame(level).error(), "");
                if (isEndless(level))
                    continue;
                QVERIFY2(winningPart(level, scriptOf(wins[level.name()].toString())),
                         qPrintable(level.name()));
                ++replayed;
            }
        }
        QCOMPARE(replayed, wins.object().size());
    }

    void everyGamesStarterLevelCanBeWon()
    {
        for (const GameKind* kind : gameKinds())
            QCOMPARE(solveLevel(kind->starterLevel(), {.timeLimit = std::chrono::seconds(120)}).verdict,
                     Verdict::Winnable);
    }

    void anEndlessLevelHasNoVerdict()
    {
        const Solution solution = solveLevel(packAt(arcadeFiles().last()).first());
        QCOMPARE(solution.verdict, Verdict::Unknown);
        COMPARE_CONTAINS(solution.reason, "no goal");
    }
};

TILECADE_SUITE(WinsTest)
#include "wins_test.moc"
