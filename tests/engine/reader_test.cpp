#include "contract/level_check.h"
#include "contract/pack_reader.h"
#include "contract/registry.h"
#include "schema/limits.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>

using namespace tilecade;
using namespace tilecade::test;

class ReaderTest : public QObject {
    Q_OBJECT

    static QList<QStringList> rowsOf(const Pack& pack)
    {
        QList<QStringList> levels;
        for (const LevelSchema& level : pack)
            levels.append(level.rows.toStrings());
        return levels;
    }

    static QString messagesOf(const Result<ReadPack>& pack)
    {
        QString text = pack.error();
        for (int index = 0; pack && index < pack->levels.size(); ++index) {
            for (const Problem& problem : checkLevel(pack->levels[index]) + pack->notes[index])
                text += problem.message + u'\n';
        }
        return text;
    }

private slots:
    void sampleFiles_data()
    {
        QTest::addColumn<QJsonValue>("expected");
        const QJsonObject all = QJsonDocument::fromJson(bytesOf(dataPath("files/expected.json"))).object();
        for (auto entry = all.begin(); entry != all.end(); ++entry)
            QTest::newRow(qPrintable(entry.key())) << QJsonValue(entry.value());
    }

    void sampleFiles()
    {
        QFETCH(const QJsonValue, expected);
        const Result<ReadPack> pack = readPackFile(dataPath("files/") + QTest::currentDataTag());
        QCOMPARE(!pack, expected["refused"].toBool());
        QList<QStringList> levels;
        for (const QJsonValue level : expected["levels"].toArray())
            levels.append(level.toVariant().toStringList());
        QCOMPARE(rowsOf(pack ? pack->levels : Pack()), levels);
        if (expected["message_names"].isString())
            COMPARE_CONTAINS(messagesOf(pack), expected["message_names"].toString());
        else
            QCOMPARE(messagesOf(pack), "");
    }

    void forms_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<bool>("isForeign");
        const auto row = [](const char* name, const QByteArray& text, bool isForeign) {
            QTest::newRow(name) << text << isForeign;
        };
        const QByteArray level = R"(["  o", "@  ", "xx!"])";
        row("object alone", "{\"rows\": " + level + "}", false);
        row("bare keys", "[{rows: " + level + ",},]", false);
        row("escapes", R"([["  \u006f", "\x40  ", 'xx!']])", false);
        row("no-break indent", "[\xc2\xa0" + level + "]", false);
        row("UTF-16 without a mark", QStringEncoder(QStringEncoder::Utf16BE).encode(QString(level)), false);
        row("raw tab", "[\" \to\", \"@  \", \"xx!\"]", false);
        row("backtick rows", "[`  o`, `@  `, `xx!`]", false);
        row("comment after", level + " // done", true);
        row("comment in another encoding", "/* \xf3\xf0 */" + level, true);
        row("code fence", "```json\n" + level + "\n```\n", true);
        row("plain text in a code fence", "```\n  o\n@  \nxx!\n```", true);
        row("semicolon", "[" + level + "];", true);
        row("export", "module.exports = [" + level + "]", true);
        row("call", "start([" + level + "], x[0]);", true);
        row("holder", "window.game = {speed: f(2), levels: [" + level + "]};", true);
        row("other lists first",
            "var keys = ['left', 'up'], r = /['\"]/;\nvar a = [b];\nlet L = [" + level + "];", true);
        row("code after", "const L = [" + level + "];\nrun(L, `${a}`, {'@': Player}, ['@']);", true);
        row("indented plan", "let plan = `\n    ..o\n    @..\n    ##+\n  `;", true);
        row("plan with spaces", "[`\n  o\n@  \nxx!\n`]", true);
        row("plain text, old Mac line ends", "  o\r@  \rxx!", true);
    }

    void forms()
    {
        QFETCH(QByteArray, text);
        QFETCH(bool, isForeign);
        const Result<ReadPack> pack = readPack(text, "f");
        QVERIFY2(pack, qPrintable(pack.error()));
        QCOMPARE(rowsOf(pack->levels), QList<QStringList>({{"  o", "@  ", "xx!"}}));
        QCOMPARE(pack->form == SourceForm::Foreign, isForeign);
    }

    void onlyDottedPlansAreTranslated()
    {
        QCOMPARE(rowsOf(readPack("[`\n # + .\n@    o`]", "f")->levels).first(),
                 QStringList({" # + .", "@    o"}));
        QCOMPARE(rowsOf(readPack("['..#', '@.+']", "f")->levels).first(), QStringList({"..#", "@.+"}));
        QCOMPARE(readPack("[`\n..M\n@.o`]", "f")->levels.first().game(), "adventure");
        QCOMPARE(rowsOf(readPack("\n@o\n\nxx\n", "f")->levels).first(), QStringList({"", "@o", "", "xx"}));
    }

    void oddSpellingsAreNoted()
    {
        COMPARE_CONTAINS(messagesOf(readPack("[\"\", \"@\to\"]", "f")), "tab");
        const Result<ReadPack> repeated = readPack(R"([{"name": "a", "name": "b", "rows": []}])", "f");
        COMPARE_CONTAINS(messagesOf(repeated), "\"name\" is repeated");
        QCOMPARE(repeated->form, SourceForm::Foreign);
    }

    void refusals_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& text, const QString& message) {
            QTest::newRow(name) << text << message;
        };
        row("column in characters", "[\n [\"уровень😀\" \"x\"]]", "f: line 2, column 14: expected a comma");
        row("open string", "[[\"abc\n\"]]", "line 1, column 3: this text has no closing quote");
        row("open comment", "[ /* ", "never closed");
        row("number for a level", "[1]", "a level must be");
        row("no rows", R"([{"name": "x"}])", "no \"rows\"");
        row("rows as text", R"([{"rows": "x"}])", "must be a list");
        row("no levels", "[]", "no levels");
        row("two packs", R"([["@"]] [["@"]])", "more text after");
        row("code in a plan", "[`\n.@${run()}\n`]", "run as code");
        row("script without levels", "alert('hi')", "no levels found");
        row("script that ends in a brace", "let a = {", "no levels found");
        row("bad escape", R"([["a\q"]])", "escape");
        row("not UTF-8", "[[\"\xe9\"]]", "UTF-8");
        row("UTF-16 script without a mark", QStringEncoder(QStringEncoder::Utf16LE).encode(u"a = ['@o']"),
            "UTF-8");
        row("binary", QByteArray("ab\0\1c", 5), "not a text file");
        row("deep", QByteArray(100000, '['), "32 deep");
        row("wide", "[\"" + QByteArray(4097, 'x') + "\"]", "4,096");
        row("tall", QByteArray("x\n").repeated(4097), "4,096");
        row("many cells", "[\"" + QByteArray(4000, 'x') + '"' + QByteArray(",\"\"").repeated(1000) + "]",
            "4 million");
        row("many levels", "[" + QByteArray("[\"\"],").repeated(10001) + "]", "10,000");
        row("large", QByteArray(limits::fileBytes + 1, ' '), "64 MiB");
    }

    void refusals()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        COMPARE_CONTAINS(readPack(text, "f").error(), message);
    }

    void limitsThemselvesAreAllowed()
    {
        QVERIFY(readPack("[\"" + QByteArray(4000, 'x') + '"' + QByteArray(",\"\"").repeated(999) + "]", "f"));
        QVERIFY(readPack(QByteArray("x\n").repeated(4096), "f"));
        QVERIFY(readPack("[" + QByteArray("[\"\"],").repeated(10000) + "]", "f"));
        QVERIFY(readPack("[{\"rows\": [], \"k\": " + QByteArray(30, '[') + QByteArray(30, ']') + "}]", "f"));
    }

    void errorsStopALevelAndWarningsDoNot()
    {
        const auto errorOf = [](const QByteArray& text) {
            return startGame(readPack(text, "f")->levels.first()).error();
        };
        COMPARE_CONTAINS(errorOf(R"(["", " o"])"), "no player");
        COMPARE_CONTAINS(errorOf(R"(["", "@"])"), "no coin");
        COMPARE_CONTAINS(errorOf(R"(["x", "@o"])"), "inside a wall");
        COMPARE_CONTAINS(errorOf(R"(["@o"])"), "inside a wall");
        COMPARE_CONTAINS(errorOf(R"({"game": "chess", "rows": ["", "@o"]})"), "\"chess\"");
        COMPARE_CONTAINS(errorOf(R"({"format": 2, "rows": ["", "@o"]})"), "newer");
        COMPARE_CONTAINS(errorOf(R"({"format": "1", "rows": ["", "@o"]})"), "whole number");
        QCOMPARE(errorOf(R"({"name": 5, "options": {"par": 1.5, "z": 1}, "rows": ["", "@@o*"]})"), "");
    }

    void unknownSymbolsGetOneWarningEach()
    {
        const QList<Problem> problems = checkLevel(levelOf({"  * *", "@o0 *"}));
        QCOMPARE(problems.size(), 2);
        COMPARE_CONTAINS(problems[0].message, "'*' in 3 cell");
        QCOMPARE(problems[0].cell, QPoint(2, 0));
        QVERIFY(!problems[0].fix);
        COMPARE_CONTAINS(problems[1].message, "did you mean 'o'");
        QVERIFY(problems[1].fix == SymbolReplacement({U'0', U'o'}));
    }

    void publicPacksOpenAndStart()
    {
        if (publicPackFiles().isEmpty())
            QSKIP("The public packs are not here");
        for (const QString& path : publicPackFiles()) {
            for (const LevelSchema& level : packAt(path))
                QCOMPARE(startGame(level).error(), "");
        }
    }
};

TILECADE_SUITE(ReaderTest)
#include "reader_test.moc"
