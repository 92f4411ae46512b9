#include "contract/pack_reader.h"
#include "core/random.h"
#include "schema/limits.h"
#include "schema/script_scanner.h"
#include "support/levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

/// Files that are not packs: every grid in them is a level.
class GridsTest : public QObject {
    Q_OBJECT

    static QStringList first() { return {"       ", "     o ", " @  =  ", "xxx!xxx"}; }
    static QStringList second() { return {"  v    ", "@     o", "xxxxxxx"}; }
    static QStringList sprite() { return {"  xxx  ", " xxxxx ", "  x x  "}; }

    static QString each(const QStringList& rows, const QString& form, const QString& separator)
    {
        QStringList lines;
        for (const QString& row : rows)
            lines.append(form.arg(row));
        return lines.join(separator);
    }
    static QString list(const QStringList& rows) { return "[\n" + each(rows, "  \"%1\"", ",\n") + "\n]"; }
    static QString dotted(const QStringList& rows, const QString& form = "%1",
                          const QString& separator = "\n")
    {
        return each(QStringList(rows).replaceInStrings(" ", ".").replaceInStrings("x", "#").replaceInStrings(
                        "!", "+"),
                    form, separator);
    }

    static Result<ReadPack> read(const QString& text) { return readPack(text.toUtf8(), "f"); }
    static QList<QStringList> rowsIn(const QString& text)
    {
        const Result<ReadPack> pack = read(text);
        QList<QStringList> levels;
        for (const LevelSchema& level : pack ? pack->levels : Pack())
            levels.append(level.rows.toStrings());
        return levels;
    }
    static QString messagesOn(const QString& text)
    {
        const Result<ReadPack> pack = read(text);
        QString messages = pack.error();
        for (const QList<Problem>& notes : pack ? pack->notes : QList<QList<Problem>>()) {
            for (const Problem& note : notes)
                messages += note.message + u'\n';
        }
        return messages;
    }

    using Spelling = std::function<QString(const QStringList&)>;
    static void addRow(const char* name, const QString& file, const Spelling& spell)
    {
        QTest::newRow(name) << file.arg(spell(first()), spell(second()));
    }
    static Spelling rowByRow(const QString& form, const QString& separator)
    {
        return [=](const QStringList& rows) { return each(rows, form, separator); };
    }
    static Spelling plan(const QString& form = "%1", const QString& separator = "\n")
    {
        return [=](const QStringList& rows) { return dotted(rows, form, separator); };
    }

    static void addData()
    {
        addRow("several keys", "{\"easy\": [%1], \"words\": [\"left\", \"right\"], \"hard\": [%2]}", list);
        addRow("layout and map", "[{\"name\": \"A\", \"layout\": %1}, {\"rows\": 3, \"map\": %2}]", list);
        addRow("worlds", "[[%1], [%2]]", list);
        addRow("named pairs", "[[\"Pond\", %1], [\"Attic\", %2]]", list);
        addRow("plans in JSON", "[\"%1\", \"%2\"]", plan("%1", "\\n"));
        addRow("code among the values", "[{plan: %1, speed: fast(2)}, {plan: %2}]", list);
        addRow("JSON lines", "[%1]\n[%2];", rowByRow("\"%1\"", ","));
        addRow("YAML blocks", "one:\n  map: |\n%1\ntwo:\n  map: |-\n%2\n", plan("    %1"));
        addRow("YAML lists", "one:\n%1\ntwo:\n%2\n", rowByRow("  - '%1'", "\n"));
        addRow("TOML", "[one]\nmap = '''\n%1\n'''\n[two]\nmap = \"\"\"\n%2\"\"\"\n", plan());
        addRow("XML", "<levels><level id=\"1\">\n%1\n</level><level><![CDATA[\n%2\n]]></level></levels>",
               plan("  %1"));
        addRow("notes", "Level 1\n%1\n\nLevel 2\n%2\n", plan());
    }

    static void addCode()
    {
        addRow("a sample first", "let sample = `\n%1`;\nconst ALL = [`\n%2\n`];", plan());
        addRow("a pack, then code", "[%1];\nlet more = %2;", list);
        addRow("minified", "var r=/[\"']/,q=/`/;a(%1),b('it\\'s',%2)",
               [](const QStringList& rows) { return list(rows).remove(u'\n'); });
        addRow("transpiled", "var a = \"\\n%1\", b = '\\n%2\\n';", plan("%1", "\\n"));
        addRow("bundled", "eval(\"let a = `\\n%1`;\\nlet b = `\\n%2`;\");", plan("%1", "\\n"));
        addRow("JSON in a string", "JSON.parse('[[%1],[%2]]')", rowByRow("\"%1\"", ","));
        addRow("other templates", "let h = `<p>\n${x}</p>`, a = `\n%1`, css = `\n a {}\n`, b = `\n%2`;",
               plan());
        addRow("comments between rows", "add([\n%1\n]);\nadd([\n%2\n]);",
               rowByRow("'%1', // it's a row", "\n"));
        addRow("a title first", "add('The Pond', %1);\nadd('Attic', %2, 'Good luck');",
               rowByRow("'%1'", ", "));
        addRow("split rows", "a = [\n%1];\n\nb = [\n%2];", rowByRow("'%1'.split(''),", "\n"));
        addRow("Python", "# Bob's levels\nA = (\n%1\n)\nB = [\n%2\n]\n", rowByRow("  '%1',  # don't", "\n"));
        addRow("Python blocks", "'''The levels' file.\n'''\nA = r'''\n%1\n'''\nB = \"\"\"\\\n%2\"\"\"",
               plan());
        addRow("Java text blocks", "var a = \"\"\"\n%1\n    \"\"\";\nvar b = \"\"\"\n%2\n    \"\"\";",
               rowByRow("    %1", "\n"));
        addRow("C", "#include \"a.h\"\nchar *a =\n%1;\nchar c = '\"';\nchar *b =\n%2;",
               rowByRow("\"%1\\n\"", "\n"));
        addRow("C, continued", "add(\"\\\n%1\");\nadd(\"\\\n%2\");", plan("%1\\n\\\n", ""));
        addRow("C++ raw", "auto a = R\"(\n%1\n)\";\nauto b = R\"map(\n%2)map\";", plan());
        addRow("C++ statements", "%1\n\n%2", rowByRow("map += L\"%1\";", "\n"));
        addRow("C#", "string a = @\"\n%1\";\nstring b = @\"\n%2\";", plan());
        addRow("Rust", "const A: &'static str = r#\"\n%1\n\"#;\nconst B: &'static str = \"\\\n%2\";", plan());
        addRow("Lua", "-- it's Lua\nreturn { [[\n%1\n]], [[\n%2]] }", rowByRow("%1", "\n"));
        addRow("Ruby", "A = <<~MAP\n%1\nMAP\nB = <<-'MAP'.lines\n%2\nMAP\n", plan("  %1"));
        addRow("PHP", "<?php $a = %1;\n$b = %2;", rowByRow("\"%1\\n\"", " .\n"));
        addRow("notebook", "{\"source\": [\"a = [\\n\",\n%1\"]\\n\",\n\"b = [\\n\",\n%2\"]\"]}",
               rowByRow("\"'%1',\\n\",\n", ""));
    }

    static void addDocuments()
    {
        addRow("Markdown with a brace",
               "{{meta {load: [\"a\"]}}}\n\nIt's `odd.\n\n```\n%1\n```\nA 5\" disk\n```{a: 1}\nlet p = "
               "`\n%2`;\n```",
               plan());
        addRow("Markdown with a link",
               "[![ci](a.svg)](b)\n\n```js\nlet a = %1\n```\n\nsrc/*.js\n````js\n%2\n````\n", list);
        addRow("nothing but two fences", "```\n%1\n```\n\n```text\n%2\n```\n", rowByRow("%1", "\n"));
        addRow("indented Markdown", "Bob's first:\n\n%1\n\nAnd then:\n\n%2\n", plan("    %1"));
        addRow("a title in the fence", "It's\n```\nThe Pond\n%1\n```\n~~~\n%2\n~~~\n", plan());
        addRow("a page's script", "<html><p>It's mine</p><script>\nif (a < b) run(%1, %2);</script></html>",
               list);
        addRow(
            "highlighted plans",
            "<pre class=\"a\">let p = <span class=\"s\">`</span>\n%1`;</pre>\n<pre><code>%2\n</code></pre>",
            plan("<span class=\"cm-string-2\">%1</span>"));
        addRow("highlighted lists", "<pre>a = [%1];</pre><p>Bob&#39;s</p><pre>b = [%2];</pre>",
               rowByRow("<span class='s'>&quot;%1&#34;</span>", "<span class=\"p\">,</span>\n"));
        addRow("numbered lines", "<pre>%1</pre><script>if (a<b && c) run(`\n%2`, () => 1)</script>",
               [](const QStringList& rows) {
                   return rows == first()
                              ? dotted(rows, "<span class=\"linenos\">12</span>%1").replace("#", "&num;")
                              : dotted(rows);
               });
        addRow("a blog's lines", "<div>a = [<br>%1];<br>b = [<br />%2];</div>",
               [](const QStringList& rows) { return each(rows, "\"%1\",<br>", "").replace(" ", "&nbsp;"); });
    }

private slots:
    void everyGridIsALevel_data()
    {
        QTest::addColumn<QString>("text");
        addData();
        addCode();
        addDocuments();
    }

    void everyGridIsALevel()
    {
        QFETCH(const QString, text);
        QCOMPARE(rowsIn(text), QList<QStringList>({first(), second()}));
        QCOMPARE(rowsIn(QString(text).replace("\n", "\r\n")), QList<QStringList>({first(), second()}));
        QCOMPARE(read(text)->form, SourceForm::Foreign);
        if (!QByteArrayView(QTest::currentDataTag()).startsWith("JSON lines"))
            QCOMPARE(messagesOn(text), "");
    }

    void wordsAndCodeAreNoLevels()
    {
        const QString others =
            "let keys = ['left', 'right', 'jump'], mail = ['ann@example.org', 'bo@example.org'],"
            "legend = ['@', 'o', '=', 'x'], colours = ['#000000', '#ffffff', '#00ff00'],"
            "css = `\n@media print {\n    a { color: red }\n}`;\n/*******\n * @file\n *******/\n";
        QCOMPARE(rowsIn(others + "let a = " + list(first())), QList<QStringList>{first()});
        QCOMPARE(messagesOn(others + "let a = " + list(first())), "");
        COMPARE_CONTAINS(messagesOn(others), "no levels found");
        COMPARE_CONTAINS(messagesOn("[\"apples\", \"pears\"]"), "no levels found");
        const QString notes = "It's a table:\n\n| 1 | 22 |\n|---|----|\n| 3 | 44 |\n\n"
                              "####################\n#### SMALL TOOL ####\n####################\n\n```\n+-- "
                              "a@1\n+-- b@2\n```\n";
        QCOMPARE(rowsIn(notes + list(first())), QList<QStringList>{first()});
        QCOMPARE(messagesOn(notes + list(first())), "");
    }

    void aLevelInACommentIsNamed_data()
    {
        QTest::addColumn<QString>("comment");
        QTest::newRow("block") << "/* old = " + list(second()) + " */";
        QTest::newRow("lines") << each(("old = " + list(second())).split(u'\n'), "// %1", "\n");
        QTest::newRow("Python") << each(("old = " + list(second())).split(u'\n'), "# %1", "\n");
        QTest::newRow("drawing") << "/*\n" + dotted(second(), " * %1") + "\n */";
        QTest::newRow("plan") << each(("old = `\n" + dotted(second()) + '`').split(u'\n'), "//%1", "\n");
        QTest::newRow("page") << "<!-- <script>old = " + list(second()) + "</script> -->";
    }

    void aLevelInACommentIsNamed()
    {
        QFETCH(const QString, comment);
        const QString alone = "start('now');\n" + comment + u'\n';
        QVERIFY(!read(alone));
        COMPARE_CONTAINS(messagesOn(alone),
                         "f: line 3, column 1: the level here cannot be read: it stands in a comment");
        QCOMPARE(rowsIn(alone + "a = " + list(first())), QList<QStringList>{first()});
        QCOMPARE(messagesOn(alone + "a = " + list(first())),
                 "The grid at line 3 of the file was passed over: it stands in a comment\n");
    }

    void aPackNamesItsCommentedLevel()
    {
        COMPARE_CONTAINS(messagesOn("[\n/* " + list(second()) + ", */" + list(first()) + ']'), "line 3");
    }

    void whatIsPassedOverIsNamed()
    {
        const QString withSprite = "a = " + list(first()) + ";\nart = " + list(sprite());
        QCOMPARE(rowsIn(withSprite), QList<QStringList>{first()});
        QCOMPARE(messagesOn(withSprite),
                 "The grid at line 8 of the file was passed over: it has no start (@)\n");
        const QString computed = "b = `\n" + dotted(second()) + "\n${a}`;";
        COMPARE_CONTAINS(messagesOn(computed), "run as code");
        COMPARE_CONTAINS(messagesOn(computed + "a = " + list(first())), "line 2 of the file was passed over");
        COMPARE_CONTAINS(messagesOn("a = " + list(first()).chopped(1) + ", floor(7)]"),
                         "rows may be missing");
        COMPARE_CONTAINS(messagesOn("a = [" + list(first()) + list(second()) + ']'), "comma is missing");
        const QString unclosed = "a = " + list(second()).replace("o\"", "o") + ";\nb = " + list(first());
        COMPARE_CONTAINS(messagesOn(unclosed),
                         "line 3 of the file was passed over: this text has no closing quote");
        QCOMPARE(rowsIn(unclosed), QList<QStringList>{first()});
    }

    void anUnfinishedLevelStaysInItsList()
    {
        QCOMPARE(rowsIn("a = [" + list(sprite()) + ", " + list(first()) + ']'),
                 QList<QStringList>({sprite(), first()}));
    }

    void aFileMayHaveItsOwnSymbols()
    {
        const QStringList own{"         $ ", " P    ^  ##", "###########"};
        QCOMPARE(rowsIn("A = " + list(own) + "\nART = " + list(sprite())), QList<QStringList>{own});
        COMPARE_CONTAINS(messagesOn("# A = " + list(own).remove(u'\n')), "in a comment");
        QCOMPARE(rowsIn("A = " + list(sprite()) + "\nB = " + list(sprite())).size(), 2);
        const QStringList pictures{"⬜⬜⬜⬜🍒", "😀⬜⬜⬜⬜", "⬛⬛⬛⬛⬛"};
        QCOMPARE(rowsIn("A = " + list(pictures)), QList<QStringList>{pictures});
    }

    void levelObjectsKeepTheirKeys()
    {
        const Pack pack =
            read("export default {title: 'All', levels: [{name: 'Pond', rows: " + list(first()) +
                 "}, {game: 'snake', rows: ['>@ o'], options: {speed: 4}}]};")
                ->levels;
        QCOMPARE(pack.size(), 2);
        QCOMPARE(pack[0].name(), "Pond");
        QCOMPARE(pack[1].game(), "snake");
        QCOMPARE(pack[1].options()["speed"], 4);
        COMPARE_CONTAINS(messagesOn("a = {speed: f(), rows: " + list(first()) + '}'),
                         "Only the rows were read");
    }

    void brokenJsonIsNotHalfRead()
    {
        const QString whole = "{\"levels\": [" + list(first()) + ", " + list(second()) + "]}";
        for (qsizetype length = 1; length < whole.size(); ++length)
            QVERIFY2(!read(whole.first(length)), qPrintable(whole.first(length)));
        COMPARE_CONTAINS(messagesOn("[{\"name\": Bob, \"rows\": " + list(first()) + "}]"),
                         "line 1, column 11");
    }

    void theLimitsHold()
    {
        COMPARE_CONTAINS(messagesOn(QString("f(" + list(second()) + ");").repeated(limits::levels + 1)),
                         "10,000");
        COMPARE_CONTAINS(messagesOn("a = " + list(second() << QString(4097, u'x'))), "4,096");
        COMPARE_CONTAINS(messagesOn(QString(40, u'[') + list(first()) + QString(40, u']')), "32 deep");
        const QStringList largest = second() + QStringList(1997, QString(2000, u'x'));
        QCOMPARE(rowsIn("a = `\n" + largest.join(u'\n') + "`;\nb = " + list(largest)),
                 QList<QStringList>({largest, largest}));
    }

    void anotherEncodingMattersOnlyInALevel()
    {
        QVERIFY(readPack("say('caf\xe9'); a = " + list(first()).toUtf8(), "f"));
        COMPARE_CONTAINS(readPack("a = " + list(first()).toUtf8().replace('=', '\xe9'), "f").error(),
                         "UTF-8");
        COMPARE_CONTAINS(readPack("  o\n@  \nxx\xe9", "f").error(), "line 3, column 3: this is not UTF-8");
    }

    void strayCharactersInProseHideNoLevel()
    {
        const QStringList words{"it's", "5\"", "`", "(see", "[1]", "{", "}", "a/*b", "http://c.example",
                                "'90s", "#1"};
        Random random(7);
        const auto prose = [&] {
            QString text = "\nSome ";
            for (int count = random.below(8); count > 0; --count)
                text += words[random.below(static_cast<int>(words.size()))] +
                        (random.below(4) ? " words " : "\nwords ");
            return text + u'\n';
        };
        for (int round = 0; round < 500; ++round) {
            QString text = prose() + "a = " + list(first());
            text += prose() + "b = `\n" + dotted(second()) + '`';
            text += prose();
            QVERIFY2(rowsIn(text) == QList<QStringList>({first(), second()}), qPrintable(text));
        }
    }

    void programsStillGetAScriptsFirstList()
    {
        const SourceText source(("k = ['up']; a = [" + list(first()) + "]; b = " + list(second())).toUtf8());
        const ScriptLevels found = findLevelsInScript(source);
        QCOMPARE(found.tree.root().items().front().items().back().text(), first().last());
        QVERIFY(found.othersFollow);
    }
};

TILECADE_SUITE(GridsTest)
#include "grids_test.moc"
