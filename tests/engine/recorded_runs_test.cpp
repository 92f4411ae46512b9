#include "replay/replay_file.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

using namespace tilecade;
using namespace tilecade::test;

/// A released level and input give the same run for ever. tests/data/runs/PACK.json holds what the released
/// `tilecade simulate --trace` printed for each level of a pack: the last two digits of every tick's
/// checksum, and the last state without its rows. Never record a level again to make this pass.
class RecordedRunsTest : public QObject {
    Q_OBJECT

    static constexpr int digitsPerTick = 2;

    static std::optional<int> firstDifferentTick(Game& game, const Replay& replay, const QString& checksums)
    {
        for (int tick = 0; tick < checksums.size() / digitsPerTick; ++tick) {
            game.step(replay.inputsAt(tick));
            if (game.checksum() % 0x100 !=
                checksums.mid(tick * digitsPerTick, digitsPerTick).toUInt(nullptr, 16))
                return game.tick();
        }
        return std::nullopt;
    }

    static Replay replayOf(const LevelSchema& level, const QJsonValue& run)
    {
        Replay replay{level, static_cast<quint64>(run[u"seed"].toInteger()), {}};
        for (const QJsonValue script : run[u"inputs"].toArray())
            replay.scripts.append(scriptOf(script.toString()));
        return replay;
    }

    static QJsonArray runsOf(const QString& pack)
    {
        return QJsonDocument::fromJson(bytesOf(dataPath("runs/" + pack + ".json"))).array();
    }

private slots:
    void everyBuiltInLevelRunsAsRecorded_data()
    {
        QTest::addColumn<LevelSchema>("level");
        QTest::addColumn<QJsonArray>("runsOfPack");
        for (const QFileInfo& file : QDir(dataPath("../../levels")).entryInfoList({"*.json"})) {
            const QJsonArray runs = runsOf(file.baseName());
            for (const LevelSchema& level : packAt(file.filePath()))
                QTest::newRow(qUtf8Printable(file.baseName() + u'/' + level.name())) << level << runs;
        }
    }

    void everyBuiltInLevelRunsAsRecorded()
    {
        QFETCH(const LevelSchema, level);
        QFETCH(const QJsonArray, runsOfPack);
        int played = 0;
        for (const QJsonValue run : runsOfPack) {
            if (run[u"level"] != level.name())
                continue;
            const Replay replay = replayOf(level, run);
            const auto game = replay.start();
            QCOMPARE(game.error(), "");
            ++played;
            if (const auto tick = firstDifferentTick(**game, replay, run[u"checksums"].toString()))
                QFAIL(qPrintable(QStringLiteral("Run %1 first differs at tick %2").arg(played).arg(*tick)));
            QJsonObject last = (*game)->report();
            last.remove(u"rows");
            QCOMPARE(last, run[u"last"].toObject());
        }
        QVERIFY2(played > 0, "The level has no recorded run");
    }

    void theFirstDifferentTickIsNamed()
    {
        const QJsonValue run = runsOf("meadow").first();
        Replay replay = replayOf(builtInPack("meadow").first(), run);
        const Buttons recorded = replay.scripts.first().at(4);
        replay.truncate(4);
        replay.append({recorded.testFlag(Button::Right) ? Button::Left : Button::Right});
        QCOMPARE(firstDifferentTick(**replay.start(), replay, run[u"checksums"].toString()).value_or(0), 5);
    }

    void aStoredMatchOfFormatTwoRunsAsItDid()
    {
        const QString path = dataPath("stored/run-1-match.replay");
        const Result<Replay> replay = readReplayFile(path);
        QCOMPARE(replay.error(), "");
        const auto game = replay->start();
        runReplay(**game, *replay);
        QCOMPARE((*game)->report()[u"round"].toInt(), 3);
        QCOMPARE((*game)->report()[u"checksum"].toString(), "369f03684e5d03c7");
    }

    void aStoredReplayWithAnAbsentPlayerStillWins()
    {
        const QString path = dataPath("stored/run-1-gone.replay");
        const Result<Replay> replay = readReplayFile(path);
        QCOMPARE(replay.error(), "");
        QCOMPARE(writeReplay(*replay), bytesOf(path));
        const auto game = replay->start();
        runReplay(**game, *replay);
        QCOMPARE((*game)->status(), Status::Won);
        QCOMPARE((*game)->tick(), replay->ticks());
        QCOMPARE((*game)->report()[u"checksum"].toString(), "9a5fc6ca5508e8cf");
    }
};

TILECADE_SUITE(RecordedRunsTest)
#include "recorded_runs_test.moc"
