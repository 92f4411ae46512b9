#include "schema/pack_writer.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

using namespace tilecade;
using namespace tilecade::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Output {
        int status;
        QByteArray out;
        QString err;

        QJsonDocument json() const { return QJsonDocument::fromJson(out); }
    };

    /// With no display, in the folder of the sample files.
    static Output run(const QStringList& arguments, const QByteArray& input = {})
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* variable : {"QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"})
            environment.remove(variable);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(dataPath("files"));
        process.start(TILECADE_PROGRAM, arguments);
        process.write(input);
        process.closeWriteChannel();
        const bool exited = process.waitForFinished(120000) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    /// A lake that can be jumped, and one that cannot.
    static Pack twoLakes()
    {
        Pack pack;
        for (const int width : {7, 9}) {
            const QString sky(width + 24, u' ');
            pack.append(
                levelOf({sky, sky, sky, sky, sky, sky, sky, sky, "  @" + QString(width + 16, u' ') + "o    ",
                         QString(12, u'x') + QString(width, u'!') + QString(12, u'x')}));
        }
        return pack;
    }

    static bool isWonBy(const LevelSchema& level, const QJsonValue& route)
    {
        return traceReplay({level, 0, {scriptOf(route["inputs"].toString())}}).end == Status::Won;
    }

private slots:
    void analyzeRatesOneLevelAndBlamesTheLakeInTheOther()
    {
        const Pack pack = twoLakes();
        const Output output = run({"analyze", "-", "--json", "--seconds", "60"}, writePack(pack));
        QCOMPARE(output.status, 1);
        const QJsonValue fair = output.json()["levels"][0];
        QCOMPARE(fair["window"], 8);
        QCOMPARE(fair["difficulty"], "hard");
        QCOMPARE(fair["traps"], QJsonArray());
        QVERIFY(isWonBy(pack[0], fair) && isWonBy(pack[0], fair["gentlest"]) &&
                isWonBy(pack[0], fair["fastest"]));
        QVERIFY(fair["par"].toInt() * ticksPerSecond >= fair["fastest"]["ticks"].toInt());
        QVERIFY(fair["blockers"].isUndefined());

        const QJsonValue broken = output.json()["levels"][1];
        QCOMPARE(broken["verdict"], "unwinnable");
        QVERIFY(broken["blockers"].toArray().contains(QJsonArray{16, 9}));
        COMPARE_CONTAINS(broken["cause"].toString(), "9 wide");
        QVERIFY(broken["window"].isUndefined());

        const Output text = run({"analyze", "-", "--level", "1", "--seconds", "60"}, writePack(pack));
        QCOMPARE(text.status, 0);
        COMPARE_CONTAINS(QString::fromUtf8(text.out), "difficulty: hard, with a window of 8 ticks");
    }

    void repairWritesThePackWithEachFirstRepairMade()
    {
        const Pack pack = twoLakes();
        const QTemporaryDir folder;
        const QString path = folder.filePath("repaired.json");
        const Output output = run({"repair", "-", "--json", "--seconds", "60", "-o", path}, writePack(pack));
        QCOMPARE(output.status, 0);
        QCOMPARE(output.json()["levels"][0]["repairs"], QJsonArray());
        QCOMPARE(output.json()["levels"][1]["verdict"], "unwinnable");
        const QJsonValue repair = output.json()["levels"][1]["repairs"][0];
        Pack expected = pack;
        for (const QJsonValue edit : repair["edits"].toArray())
            expected[1].rows.set({edit["x"].toInt(), edit["y"].toInt()},
                                 edit["symbol"].toString().front().unicode());
        QCOMPARE(bytesOf(path), writePack(expected));
        QVERIFY(isWonBy(expected[1], repair));

        QCOMPARE(run({"repair", "-", "--level", "1", "-o", "-"}, writePack(pack)).out, writePack(pack));
        QCOMPARE(run({"repair", "-"}, writePack({levelOf({"   ", " o ", "xxx"})})).status, 1);
        const Output unwritten = run({"repair", "-", "--level", "1", "-o", "no/such.json"}, writePack(pack));
        COMPARE_CONTAINS(unwritten.err, "Cannot write");
        QCOMPARE(unwritten.status, 1);
    }

    void everyCommandTakesWhatCodeRenderAndExportMake()
    {
        const QByteArray pack = bytesOf(dataPath("stored/pack-1-titled.json"));
        const Output code = run({"code", "-", "--inputs", "30- 12R 10RU 200R"}, pack);
        QCOMPARE(run({"convert", "-", "-"}, code.out).out, pack);
        const QJsonDocument report = run({"check", "-", "--json"}, code.out).json();
        QCOMPARE(report["title"], "Short Walks");
        QCOMPARE(report["levels"][0]["makerTicks"],
                 run({"simulate", "-", "--inputs", "30- 12R 10RU 200R"}, pack).json()["tick"]);
        QCOMPARE(run({"convert", "-", "-"}, run({"render", "-", "-o", "-"}, pack).out).out, pack);
        const Output lost = run({"code", "-", "--inputs", "5R"}, pack);
        QVERIFY(lost.status == 1 && lost.out.isEmpty() && lost.err.contains("does not win"));

        const QTemporaryDir folder;
        for (const char* name : {"a.html", "a.png", "a.tmx", "a.tmj"}) {
            QCOMPARE(run({"export", "-", "--level", "1", "-o", folder.filePath(name)}, writePack(twoLakes()))
                         .status,
                     0);
            QCOMPARE(run({"convert", folder.filePath(name), "-"}).out, writePack(twoLakes().first(1)));
        }
        QCOMPARE(run({"export", "-", "-o", folder.filePath("a.doc")}, pack).status, 2);
    }

    void failures_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* command, int status, const QString& message) {
            QTest::newRow(command) << status << message;
        };
        row("frobnicate", 2, "neither a command nor a file");
        row("check", 2, "file name is missing");
        row("check a b", 2, "Unexpected argument \"b\"");
        row("check clean.json --trace", 2, "Unknown option");
        row("check gone.json", 2, "Cannot read gone.json");
        row("check cut-short.json", 2, "cut-short.json: line 6, column 5");
        row("cut-short.json", 2, "cut-short.json: line 6");
        row("play empty.json", 2, "is empty");
        row("edit .", 2, "folder");
        row("play clean.json --level 3", 2, "from 1 to 2");
        row("play ../stored/pack-1.json --level 3", 1, "chess");
        row("simulate clean.json", 2, "--inputs is missing");
        row("simulate clean.json --inputs 5Z", 2, "\"5Z\"");
        row("simulate clean.json --inputs 5R --seed x", 2, "--seed");
        row("simulate clean.json --inputs 5R --inputs 5L", 2, "1 player");
        row("simulate ../stored/pack-1.json --level 4 --inputs 5R", 1, "newer");
        row("solve clean.json --seconds 0", 2, "--seconds");
        row("analyze clean.json --level 9", 2, "from 1 to 2");
        row("repair clean.json --json -o -", 2, "cannot share");
        row("render clean.json", 2, "--output is missing");
        row("render clean.json -o no/such.png", 1, "Cannot write");
        row("convert clean.json no/such.json", 1, "Cannot write");
        row("convert clean.json - --map xx=o", 2, "not \"xx=o\"");
        row("convert clean.json - --map x=o --map x=!", 2, "'x' two meanings");
#ifdef Q_OS_LINUX
        row("play clean.json", 2, "cannot open a window");
#endif
    }

    void failures()
    {
        QFETCH(int, status);
        QFETCH(QString, message);
        const Output output = run(QString(QTest::currentDataTag()).split(u' '));
        COMPARE_CONTAINS(output.err, message);
        QCOMPARE(output.status, status);
        QCOMPARE(output.out, "");
    }

    void convertMapsSymbolsAllAtOnce()
    {
        const Output output =
            run({"convert", "-", "-", "--map", "#=x", "--map", "x=o", "--map", "==!", "--map", ".= "},
                writePack({levelOf({"...", ".@x", "#=#"}), levelOf({"..x", "@..", "###"})}));
        QCOMPARE(output.out, writePack({levelOf({"   ", " @o", "x!x"}), levelOf({"  o", "@  ", "xxx"})}));
        QCOMPARE(output.err, "");
    }

    void aVerdictNamesWhatItTookAsEmpty()
    {
        const Output output = run({"solve", "-", "--json", "--seconds", "0.2"},
                                  writePack({levelOf({"     xo", " @   xx", "###*###"})}));
        const QJsonValue level = output.json()["levels"][0];
        COMPARE_CONTAINS(level["reason"].toString(), "'#', '*'");
        QCOMPARE(level["unknownSymbols"], QJsonArray({"#", "*"}));
        QCOMPARE(level["players"], 1);
    }

    void checkListsProblems()
    {
        const Output warned = run({"check", "unknown-symbol.json", "--json"});
        QCOMPARE(warned.status, 0);
        QCOMPARE(warned.json(), QJsonDocument::fromJson(
                                    R"({"levels": [{"level": 1, "game": "platformer", "width": 7, "height": 3,
            "problems": [{"severity": "warning", "message": "Unknown symbol '*' in 1 cell plays as empty", "x": 0, "y": 0}]}]})"));
        const Output failed = run({"check", "-"}, R"([["", "@"], ["", "@o"]])");
        QCOMPARE(failed.status, 1);
        COMPARE_CONTAINS(failed.out, "level 1: error: There is no coin");
        COMPARE_CONTAINS(failed.out, "2 levels, 1 error, 0 warnings");
    }

    void convertWritesAPackButNeverOverAScript()
    {
        const QByteArray script = bytesOf(dataPath("files/wrapped.js"));
        QCOMPARE(run({"convert", "-", "-"}, script).out, writePack(packAt(dataPath("files/clean.json"))));
        const QTemporaryDir folder;
        putFile(folder.filePath("a.js"), script);
        QCOMPARE(run({"convert", folder.filePath("a.js"), folder.filePath("a.js")}).status, 1);
        QCOMPARE(bytesOf(folder.filePath("a.js")), script);
        QCOMPARE(run({"convert", "../stored/pack-1.json", folder.filePath("b.json")}).status, 0);
        QCOMPARE(bytesOf(folder.filePath("b.json")), bytesOf(dataPath("stored/pack-1.json")));
    }

    void simulatePrintsFullPrecision()
    {
        const QJsonDocument state = run({"simulate", "clean.json", "--inputs", "1R"}).json();
        QVERIFY(state["x"].toDouble() == 1 + 7 * tickSeconds);
        QCOMPARE(state["status"], "playing");
        QCOMPARE(state["coins"], 1);
        QCOMPARE(
            run({"simulate", "clean.json", "--level", "2", "--inputs", "3- 4U", "--trace"}).out.count('\n'),
            7);
    }

    void solveGivesARouteThatSimulateWins()
    {
        const QByteArray pack =
            writePack({levelOf({"broken"}), levelOf({"       ", "       ", "@     o", "xx!!xxx"})});
        const Output solved = run({"solve", "-", "--level", "2", "--json"}, pack);
        QCOMPARE(solved.status, 0);
        const QJsonValue level = solved.json()["levels"][0];
        QCOMPARE(level["level"], 2);
        const QJsonDocument end =
            run({"simulate", "-", "--level", "2", "--inputs", level["inputs"].toString()}, pack).json();
        QCOMPARE(end["status"], "won");
        QCOMPARE(end["tick"], level["ticks"]);
        const Output sealed = run({"solve", "-", "--json"}, R"([" x ", "@xo", "xxx"])");
        QCOMPARE(sealed.status, 1);
        QCOMPARE(sealed.json()["levels"][0]["verdict"], "unwinnable");
        QCOMPARE(sealed.json()["levels"][0]["unreached"][0], QJsonArray({2, 1}));
    }

    void solveListsEveryCellOfALongVerdict()
    {
        constexpr int width = 1000;
        constexpr int coinRows = 30;
        const QString wall(width, u'x');
        const QStringList rows =
            QStringList{"", "@", wall, wall, wall} + QStringList(coinRows, QString(width, u'o'));
        const QByteArray pack = writePack({levelOf(rows), levelOf({"", "@ o", "xxx"})});

        const Output output = run({"solve", "-", "--json"}, pack);
        QCOMPARE(output.out, output.json().toJson(QJsonDocument::Compact) + '\n');
        const QJsonArray levels = output.json()["levels"].toArray();
        QCOMPARE(levels[1]["verdict"].toString(), "winnable");
        const QJsonArray cells = levels[0]["unreached"].toArray();
        QCOMPARE(cells.size(), width * coinRows);

        QByteArray cellsAsText;
        for (const QJsonValue cell : cells)
            cellsAsText += QStringLiteral(" (%1, %2)").arg(cell[0].toInt()).arg(cell[1].toInt()).toUtf8();
        QVERIFY(cellsAsText.contains("(999, 34)"));
        QVERIFY(run({"solve", "-", "--level", "1"}, pack).out.endsWith(cellsAsText + '\n'));
    }

    void solveGivesTheHelpersButtonsToo()
    {
        const QByteArray pack =
            writePack({levelOf("adventure", {"xxxxxxxxx", "x   x   x", "x   x   x", "x@ ox& ox", "xxxxxxxxx"},
                               "{needsHelper: true}")});
        const QJsonValue level = run({"solve", "-", "--json"}, pack).json()["levels"][0];
        const QJsonDocument end = run({"simulate", "-", "--inputs", level["inputs"].toString(), "--inputs",
                                       level["otherInputs"][0].toString()},
                                      pack)
                                      .json();
        QCOMPARE(end["status"], "won");
    }

    void renderNeedsNoDisplay()
    {
        QCOMPARE(QImage::fromData(run({"render", "unknown-symbol.json", "-o", "-"}).out).size(),
                 QSize(7 * 32, 3 * 32));
    }
};

TILECADE_SUITE(CommandLineTest)
#include "command_line_test.moc"
