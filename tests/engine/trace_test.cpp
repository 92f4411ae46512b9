#include "contract/registry.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

using namespace tilecade;
using namespace tilecade::test;

class TraceTest : public QObject {
    Q_OBJECT

private slots:
    void everyTickMatches_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(dataPath("traces")).entryInfoList(QDir::Files))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

    void everyTickMatches()
    {
        QFETCH(QString, path);
        const QJsonDocument trace = QJsonDocument::fromJson(bytesOf(path));
        const Replay replay{
            levelOf(trace["rows"].toVariant().toStringList()), 0, {scriptOf(trace["inputs"].toString())}};
        QList<QJsonObject> states;
        runReplay(**startGame(replay.level), replay, [&](const Game& game) { states.append(game.report()); });
        const QJsonArray expected = trace["ticks"].toArray();
        QCOMPARE(states.size(), expected.size());
        for (int tick = 0; tick < states.size(); ++tick) {
            const QJsonObject& state = states.at(tick);
            QVERIFY2(std::abs(state["x"].toDouble() - expected[tick][0].toDouble()) <= 1e-9,
                     qPrintable(QString::number(tick)));
            QVERIFY2(std::abs(state["y"].toDouble() - expected[tick][1].toDouble()) <= 1e-9,
                     qPrintable(QString::number(tick)));
            QCOMPARE(state["coins"], expected[tick][2]);
            QCOMPARE(state["status"], expected[tick][3]);
        }
    }

    void aCopyRunsOnToTheSameChecksum()
    {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const auto game = std::move(*startGame(randomLevel(random)));
            const InputScript script = randomScript(random, 300);
            const int copyAt = random.below(script.ticks());
            std::unique_ptr<Game> copy;
            while (game->tick() < script.ticks()) {
                if (game->tick() == copyAt)
                    copy = game->clone();
                game->step({script.at(game->tick())});
            }
            QVERIFY(copy->checksum() != game->checksum());
            while (copy->tick() < script.ticks())
                copy->step({script.at(copy->tick())});
            QCOMPARE(copy->checksum(), game->checksum());
        }
    }
};

TILECADE_SUITE(TraceTest)
#include "trace_test.moc"
