#include "contract/registry.h"
#include "replay/replay_file.h"
#include "replay/run.h"
#include "support/levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

class ReplayTest : public QObject {
    Q_OBJECT

    static LevelSchema safeRoom()
    {
        return levelOf(
            {"xox=        ", "xxxxxxxxxxxx", "            ", "            ", " @          ", "xxxxxxxxxxxx"});
    }

private slots:
    void aStoredReplayStillWins()
    {
        const Result<Replay> replay = readReplayFile(dataPath("stored/run-1.replay"));
        QCOMPARE(replay.error(), "");
        QCOMPARE(traceReplay(*replay).end, Status::Won);
        QCOMPARE(writeReplay(*replay), bytesOf(dataPath("stored/run-1.replay")));
    }

    void damagedReplaysSayWhatIsWrong()
    {
        const QByteArray whole = bytesOf(dataPath("stored/run-1.replay"));
        const auto errorWith = [&](const char* from, const char* to) {
            return readReplay(QByteArray(whole).replace(from, to), "r").error();
        };
        COMPARE_CONTAINS(errorWith("Replay\": 1", "Replay\": 2"), "version 1 only");
        COMPARE_CONTAINS(errorWith("25R", "25Q"), "r: line 4, column 14: \"25Q\"");
        COMPARE_CONTAINS(errorWith("\"seed\"", "\"weed\""), "no \"seed\"");
        COMPARE_CONTAINS(errorWith("18446744073709551615", "-1"), "whole number");
        COMPARE_CONTAINS(errorWith("[\"3- 25R\"]", "[]"), "each player");
        COMPARE_CONTAINS(errorWith("@", " "), "no player");
        for (int length = 0; length < whole.size() - 1; ++length)
            QVERIFY(!readReplay(whole.first(length), "r"));
    }

    void seekingGivesTheStateThatPlayingDid()
    {
        Random random(3);
        const InputScript script = randomScript(random, 1000);
        Run played = std::move(*Run::start({safeRoom()}));
        QList<quint64> checksums{played.game().checksum()};
        for (int tick = 0; tick < script.ticks(); ++tick) {
            played.play({script.at(tick)});
            checksums.append(played.game().checksum());
        }
        QCOMPARE(played.replay().scripts.first(), script);
        Run watched = std::move(*Run::start(played.replay()));
        for (int jump = 0; jump < 100; ++jump) {
            const int tick = random.between(0, script.ticks());
            watched.seek(tick);
            QCOMPARE(watched.game().checksum(), checksums[tick]);
        }
    }

    void aSeekInPiecesArrivesAtTheSameState()
    {
        Random random(5);
        const Replay replay{safeRoom(), 0, {randomScript(random, 3000)}};
        Run whole = std::move(*Run::start(replay));
        Run pieces = whole.clone();
        for (const int tick : {2500, 700, 2999}) {
            whole.seek(tick);
            int calls = 1;
            while (!pieces.seekUntil(tick, QDeadlineTimer(0)))
                ++calls;
            QVERIFY(calls > 1);
            QCOMPARE(pieces.game().checksum(), whole.game().checksum());
        }
    }

    void snapshotsAreFewerOnALargeBoardAndLieCloseBehindASeek()
    {
        constexpr int ticks = 200'000;
        for (const auto& [side, most] : {std::pair(20, 256), {2000, 8}}) {
            LevelSchema level{SymbolGrid(QSize(side, side))};
            level.rows.set({1, 2}, U'@');
            level.rows.set({1, 3}, U'x');
            level.rows.set({9, 2}, U'o');
            Run run = std::move(*Run::start({level, 0, {scriptOf(QString::number(ticks) + '-')}}));
            run.seek(ticks);
            QVERIFY(run.snapshotCount() <= most);
            run.seekUntil(ticks - ticksPerSecond, QDeadlineTimer(0));
            QVERIFY(run.game().tick() >= ticks - 2 * ticksPerSecond);
        }
    }

    void takingOverDropsTheRest()
    {
        Run run = std::move(*Run::start({safeRoom(), 0, {scriptOf("600R")}}));
        run.seek(600);
        run.seek(20);
        for (int tick = 0; tick < 300; ++tick)
            run.play({Button::Left});
        QCOMPARE(run.replay().scripts.first().toString(), "20R 300L");
        const quint64 atEnd = run.game().checksum();
        run.seek(0);
        run.seek(320);
        QCOMPARE(run.game().checksum(), atEnd);
    }

    void recordingStopsWithTheStatus()
    {
        Run run = std::move(*Run::start({levelOf({"   ", "@o ", "xxx"})}));
        while (!run.game().isFinished())
            run.play({Button::Right});
        QCOMPARE(run.replay().ticks(), 4);
    }
};

TILECADE_SUITE(ReplayTest)
#include "replay_test.moc"
