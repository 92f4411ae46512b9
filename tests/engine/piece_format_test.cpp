#include "adventure/adventure_kind.h"
#include "contract/level_check.h"
#include "contract/pack_reader.h"
#include "contract/registry.h"
#include "schema/pack_writer.h"
#include "solver/analysis.h"
#include "support/levels.h"
#include "support/piece_levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

/// What format 2 means for files, and the problems of its levels.
class PieceFormatTest : public QObject {
    Q_OBJECT

    static LevelSchema inFormatOne(LevelSchema level)
    {
        level.properties.set("format", QJsonValue::Undefined);
        return level;
    }

    static QString errorOf(const QByteArray& json)
    {
        return startGame(readPack(json, {})->levels.first()).error();
    }

private slots:
    void inFormatOneThePiecesPlayAsAnyUnknownSymbol()
    {
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const LevelSchema level = inFormatOne(jumbledAdventure(random, 1, 2));
            LevelSchema plain = level;
            level.rows.forEachSymbol([&](QPoint cell, Symbol symbol) {
                if (!adventureKind().symbolInfo(symbol))
                    plain.rows.set(cell, U'§');
            });
            AdventureGame game(level, 2);
            AdventureGame expected(plain, 2);
            const Replay run{{}, 0, {randomScript(random, 600), randomScript(random, 600)}};
            for (int tick = 0; tick < run.ticks(); ++tick) {
                game.step(run.inputsAt(tick));
                expected.step(run.inputsAt(tick));
                QCOMPARE(game.checksum(), expected.checksum());
            }
            QCOMPARE(game.report(), expected.report());
        }
    }

    void inFormatOneTheAnalysisSeesNoPieces()
    {
        const LevelSchema level =
            inFormatOne(pieceLevelOn({"   x   ", "   x   ", "   x   ", "   x   ", "@1Sx1 o"}));
        const Analysis analysis = analyzeLevel(level, {.questions = Question::Blockers});
        QCOMPARE(analysis.solution.verdict, Verdict::Unwinnable);
        COMPARE_CONTAINS(analysis.blockers.value_or(Blockers()).sentence, "This wall blocks the way");
        QVERIFY(findKind(level)->pieceGuides(level).isEmpty());
        COMPARE_CONTAINS(checkLevel(level).last().message, "\"format\": 2 it is a piece (Spring)");
    }

    void theFormatIsPartOfALevelsIdentityAndItsSignsAreNot()
    {
        LevelSchema level = pieceLevelOn({"@ ? S o"});
        const QString id = contentId(level);
        QVERIFY(contentId(inFormatOne(level)) != id);
        setSignTexts(level.properties, {{{2, skyRows}, "Hello"}});
        QCOMPARE(contentId(level), id);
    }

    void aFormatThatAGameLacksIsCalledNewer()
    {
        QCOMPARE(errorOf("{\"game\": \"adventure\", \"format\": 2, \"rows\": [\"@o\", \"xx\"]}"), "");
        QCOMPARE(errorOf("{\"game\": \"adventure\", \"format\": 2, \"rows\": `\n@o\nxx`}"), "");
        COMPARE_CONTAINS(errorOf("{\"game\": \"adventure\", \"format\": 3, \"rows\": [\"@o\"]}"), "newer");
        COMPARE_CONTAINS(errorOf("{\"game\": \"adventure\", \"format\": 1.5, \"rows\": [\"@o\"]}"), "newer");
        COMPARE_CONTAINS(errorOf("{\"game\": \"adventure\", \"format\": 2, \"rows\": {}}"), "quoted rows");
        COMPARE_CONTAINS(errorOf("{\"game\": \"snake\", \"format\": 2, \"rows\": [\"@o\"]}"), "newer");
    }

    void aStoredLevelOfFormatTwoOpensWhole()
    {
        const QString path = dataPath("stored/pack-1-level-format-2.json");
        const Pack pack = packAt(path);
        QCOMPARE(writePack(pack), bytesOf(path));
        QCOMPARE(checkLevel(pack.first()).size(), 0);
        QCOMPARE(signTextsOf(pack.first().properties), SignTexts({{{3, 5}, "Every piece, \"once\" – ещё"}}));
        for (const adventure::Tile& tile : adventure::tileTable())
            QVERIFY2(tile.format == 1 || pack.first().rows.find(tile.info.symbol), tile.info.name.source);
    }

    void aMisuseNamesItsCell_data()
    {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("column");
        const auto row = [](const QString& cells, const char* words, int column) {
            QTest::newRow(words) << QStringList{"@ox" + cells} << QString(words) << column + 3;
        };
        row(" 4 ", "Teleporter 4 leads nowhere", 1);
        row("7 7 7 7", "Teleporter 7 is there more than twice", 4);
        row("rR B", "Blue lock (B) never opens, since the level has no Blue key (b)", 3);
        row(" y", "Yellow key (y) has nothing to open", 1);
        row("Q", "Square gate (Q) never opens", 0);
        row(" ]", "is never solid", 1);
        row("/", "Lever (/) has nothing to open", 0);
        row("~~x", "moving platform has no room", 0);
        row("Nx", "cannon has no open side", 0);
        row("Fx", "flyer has no room", 0);
        row(" ?", "sign has no text", 1);
        QTest::newRow("lift") << QStringList{"     x", "@o  II"} << "lift has no room" << 4;
        QTest::newRow("walker") << QStringList{"@o W", "xx !"} << "no floor below" << 3;
        QTest::newRow("checkpoint over a pit of spikes")
            << QStringList{"@ox C x", "xxx   x", "xxx   x", "xxx   x", "xxx   x", "xxx^^^x"}
            << "returns to this checkpoint" << 4;
        QTest::newRow("checkpoint on a block over lava")
            << QStringList{"  xxx", "@oxCx", "xxx%x", "xxx x", "xxx!x"} << "returns to this checkpoint" << 3;
        QTest::newRow("checkpoint over a ferry")
            << QStringList{"@ox   C           x", "xxx  ~~~          x", "xxx!!!!!!!!!!!!!!!x"}
            << "returns to this checkpoint" << 6;
        QTest::newRow("start over spikes") << QStringList{"ox@x", "xx x", "xx^x"} << "starts here" << 2;
    }

    void aMisuseNamesItsCell()
    {
        QFETCH(QStringList, rows);
        QFETCH(QString, words);
        const QList<Problem> problems = checkLevel(pieceLevelOn(rows));
        QCOMPARE(problems.size(), 1);
        COMPARE_CONTAINS(problems.first().message, words);
        QCOMPARE(problems.first().severity == Severity::Error, words.startsWith("Teleporter"));
        QTEST(problems.first().cell.value_or(QPoint()).x(), "column");
    }

    void whatAButtonAvoidsIsNoProblem()
    {
        for (const QStringList& rows : {QStringList{"@o  C   ", "xx  %  x", "xx!!!!!x"},
                                        {"@o C  ", "xx    ", "xx ^  "},
                                        {"o   @       ", "x  ~~~     x", "x!!!!!!!!!!x"},
                                        {"@ox C x", "xxx S x", "xxx!x!x"}})
            QCOMPARE(checkLevel(pieceLevelOn(rows)).value(0).message, "");
    }

    void textsThatFitNoSignAreNamed()
    {
        LevelSchema level = pieceLevelOn({"@o?"});
        setSignTexts(level.properties, {{{2, skyRows}, QString(300, u'a')}, {{1, 1}, "Lost"}});
        COMPARE_CONTAINS(checkLevel(level).value(0).message, "first 200 characters");
        QVERIFY(checkLevel(level).value(1).cell == QPoint(1, 1));
        level.properties.set("signs", "Hello");
        COMPARE_CONTAINS(checkLevel(level).value(0).message, "\"signs\" is ignored");
    }
};

TILECADE_SUITE(PieceFormatTest)
#include "piece_format_test.moc"
