#include "contract/registry.h"
#include "contract/shared_options.h"
#include "solver/solver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace tilecade;
using namespace tilecade::test;

class WinsTest : public QObject {
    Q_OBJECT

    /// `recorded` is a script, or one for each player.
    static bool isWinFor(int players, const LevelSchema& level, const QJsonValue& recorded)
    {
        Replay win{level, 0, {}};
        for (const QJsonValue script : recorded.isArray() ? recorded.toArray() : QJsonArray{recorded})
            win.scripts.append(scriptOf(script.toString()));
        return win.players() == players && traceReplay(win).end == Status::Won;
    }

private slots:
    void everyBuiltInLevelWithAGoalHasAWinForItsFewestPlayers()
    {
        const QJsonDocument wins = QJsonDocument::fromJson(bytesOf(dataPath("wins.json")));
        int replayed = 0;
        for (const QString& path : arcadeFiles()) {
            for (const LevelSchema& level : packAt(path)) {
                QCOMPARE(startGame(level).error(), "");
                if (isEndless(level))
                    continue;
                QVERIFY2(isWinFor(fewestPlayers(level), level, wins[level.name()]), qPrintable(level.name()));
                ++replayed;
            }
        }
        QCOMPARE(replayed, wins.object().size());
    }

    void everyAdventureForOneHasAWinWithAHelperToo()
    {
        const QJsonDocument wins = QJsonDocument::fromJson(bytesOf(dataPath("wins-with-helper.json")));
        Pack forOne = adventureLevels();
        forOne.removeIf([](const LevelSchema& level) { return fewestPlayers(level) > 1; });
        QCOMPARE(forOne.size(), wins.object().size());
        for (const LevelSchema& level : std::as_const(forOne))
            QVERIFY2(isWinFor(2, level, wins[level.name()]), qPrintable(level.name()));
    }

    /// wins-by-form.json has, for each level, a win for each form or pair of forms, such as "fox owl".
    void everyAdventureIsWonInEveryForm()
    {
        const QJsonDocument wins = QJsonDocument::fromJson(bytesOf(dataPath("wins-by-form.json")));
        for (LevelSchema level : adventureLevels()) {
            const int players = fewestPlayers(level);
            const QJsonObject byForm = wins[level.name()].toObject();
            QVERIFY2(byForm.size() == (players == 1 ? 3 : 9), qPrintable(level.name()));
            for (const QString& forms : byForm.keys()) {
                for (int seat = 0; seat < players; ++seat)
                    level.setOption(findKind(level)->seatOptions.at(seat), forms.section(u' ', seat, seat));
                QVERIFY2(isWinFor(players, level, byForm[forms]), qPrintable(level.name() + ": " + forms));
            }
        }
    }

    void everyAdventureHasAParThatARunKeeps()
    {
        const QJsonDocument wins = QJsonDocument::fromJson(bytesOf(dataPath("wins-within-par.json")));
        for (const LevelSchema& level : adventureLevels()) {
            const QJsonValue win = wins[level.name()];
            QVERIFY2(isWinFor(fewestPlayers(level), level, win), qPrintable(level.name()));
            QVERIFY2(scriptOf(win[0].toString()).ticks() <= shared_options::par.in(level)*ticksPerSecond,
                     qPrintable(level.name()));
        }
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
