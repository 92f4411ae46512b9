#include "games/registry.h"
#include "solver/solver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QJsonArray>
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
                const QJsonValue recorded = wins[level.name()];
                Replay win{level, 0, {}};
                for (const QJsonValue script : recorded.isArray() ? recorded.toArray() : QJsonArray{recorded})
                    win.scripts.append(scriptOf(script.toString()));
                QVERIFY2(traceReplay(win).end == Status::Won, qPrintable(level.name()));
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
#include "replay/replay.h"
#include "wins_test.moc"
