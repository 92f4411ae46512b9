#include "home/level_cards.h"
#include "schema/pack_writer.h"
#include "settings/languages.h"
#include "solver/analysis.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QListWidget>
#include <QMenuBar>
#include <QProcess>
#include <QPushButton>
#include <QXmlStreamReader>

using namespace tilecade;
using namespace tilecade::test;

namespace {

struct CatalogueEntry {
    QString source;
    bool isPlural = false;
    bool isFinished = false;
    QStringList forms = {};
};

/// By context, source text and comment.
QMap<QString, CatalogueEntry> readCatalogue(const QString& path)
{
    QMap<QString, CatalogueEntry> entries;
    QXmlStreamReader xml(bytesOf(path));
    QString context;
    QString comment;
    CatalogueEntry entry;
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isEndElement() && xml.name() == u"message")
            entries.insert(context + ": " + entry.source + std::exchange(comment, {}), entry);
        if (!xml.isStartElement())
            continue;
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"message") {
            entry = {{}, xml.attributes().value("numerus") == u"yes"};
        } else if (xml.name() == u"source") {
            entry.source = xml.readElementText();
        } else if (xml.name() == u"comment") {
            comment = xml.readElementText();
        } else if (xml.name() == u"translation" || xml.name() == u"numerusform") {
            if (xml.name() == u"translation")
                entry.isFinished = !xml.attributes().hasAttribute("type");
            if (!entry.isPlural || xml.name() == u"numerusform")
                entry.forms.append(xml.readElementText());
        }
    }
    return xml.hasError() ? QMap<QString, CatalogueEntry>() : entries;
}

/// What a translation must keep: placeholders, file patterns, options, and whether there is a mnemonic.
QStringList fixedPartsOf(const QString& text)
{
    static const QRegularExpression part(R"(%L?[\dn]|\*\.\w+|--[a-z]+|&(?=\w))",
                                         QRegularExpression::UseUnicodePropertiesOption);
    QStringList parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(text))
        parts.append(match.captured());
    parts.sort();
    return parts;
}

/// Empty if the translation is whole.
QString faultOf(const CatalogueEntry& wanted, const CatalogueEntry& given, qsizetype pluralForms)
{
    if (!given.isFinished || given.forms.size() != (wanted.isPlural ? pluralForms : 1))
        return "untranslated";
    for (const QString& form : given.forms) {
        if (form.trimmed().isEmpty())
            return "empty";
        if (fixedPartsOf(form) != fixedPartsOf(wanted.source))
            return "other placeholders";
    }
    return {};
}

/// As a user does it. An empty code is the system's language.
void switchLanguage(AppDriver& app, const QString& code)
{
    app.expectDialog([code](QDialog& dialog) {
        auto* list = dialog.findChild<QComboBox*>("language");
        QVERIFY(list && list->findData(code) >= 0);
        list->setCurrentIndex(list->findData(code));
        emit list->activated(list->currentIndex());
        QCOMPARE(dialog.windowTitle(), QCoreApplication::translate("tilecade::SettingsDialog", "Settings"));
    });
    app.key(Qt::Key_Comma, Qt::ControlModifier);
    QTRY_VERIFY(app.dialogsAreDone());
}

QString cancelButtonOfQt()
{
    return QDialogButtonBox(QDialogButtonBox::Cancel).button(QDialogButtonBox::Cancel)->text().remove(u'&');
}

QStringList textsOf(const QList<QAction*>& actions)
{
    QStringList texts;
    for (const QAction* action : actions)
        texts.append(action->text());
    return texts;
}

/// Adds the texts whose mnemonic an earlier one of the same menu has.
void findSharedMnemonics(const QWidget& menu, QStringList& clashes)
{
    QSet<QKeySequence> taken;
    for (const QAction* action : menu.actions()) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && taken.contains(key))
            clashes.append(action->text());
        taken.insert(key);
        if (const QMenu* inner = action->menu())
            findSharedMnemonics(*inner, clashes);
    }
}

/// What the program prints on a system with these languages.
QString outputUnder(const QString& systemLanguages, const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LANGUAGE", systemLanguages);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(TILECADE_PROGRAM, arguments);
    process.waitForFinished();
    return QString::fromUtf8(process.readAllStandardOutput());
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

    static void addLanguageRows()
    {
        QTest::addColumn<QString>("code");
        for (const Language& language : languages)
            QTest::newRow(language.code) << QString(language.code);
    }

private slots:
    void cleanup() { installLanguage(); }

    void everyTextIsTranslated_data() { addLanguageRows(); }

    void everyTextIsTranslated()
    {
        QFETCH(QString, code);
        const QTemporaryDir folder;
        const QDir build(TILECADE_BINARY_DIR);
        QProcess lupdate;
        lupdate.start(
            TILECADE_LUPDATE,
            QString(bytesOf(build.filePath("lupdate_arguments.txt"))).split(u'\n', Qt::SkipEmptyParts)
                << "-target-language" << code << "-ts" << folder.filePath("sources.ts"));
        QVERIFY(lupdate.waitForFinished(120000) && lupdate.exitCode() == 0);
        // It warns of a text that it files under another context than the program will ask for.
        QCOMPARE(QString(lupdate.readAllStandardError()), "");

        const auto wanted = readCatalogue(folder.filePath("sources.ts"));
        QVERIFY(wanted.contains("Levels: First Steps") && wanted.contains("EditorMenus: &File"));
        const auto given = readCatalogue(dataPath("../../translations/tilecade_" + code + ".ts"));
        // lupdate leaves room for as many as the language has.
        const qsizetype pluralForms = wanted.value("Commands: %n level(s)").forms.size();
        QStringList faults;
        for (const auto& [key, entry] : wanted.asKeyValueRange()) {
            if (const QString fault = faultOf(entry, given.value(key), pluralForms);
                !fault.isEmpty() && (entry.isPlural || code != "en"))
                faults.append(fault + " in " + key);
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join(u'\n')));
    }

    void theSystemsFirstKnownLanguageIsUsed()
    {
        QCOMPARE(bestLanguageFor({"de-DE", "fr-CA", "ru-RU"}), "fr");
        QCOMPARE(bestLanguageFor({"pt-PT"}), "pt_BR");
        QCOMPARE(bestLanguageFor({"en-GB", "ru"}), "en");
        QCOMPARE(bestLanguageFor({"ja-JP"}), "en");
        COMPARE_CONTAINS(outputUnder("de:ru", {"--help"}), u"Открывает редактор.");
        COMPARE_CONTAINS(outputUnder("pt_BR", {"--help"}), u"Abre o editor.");
        COMPARE_CONTAINS(outputUnder("ja", {"--help"}), u"Opens the editor.");
    }

    void jsonIsTheSameInEveryLanguage()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("pack.json");
        putFile(file, writePack({levelOf({"   ", " @ ", "xxx"})}));
        COMPARE_CONTAINS(outputUnder("ru", {"check", file}), u"1 уровень, 1 ошибка, 0 предупреждений");
        const QString json = outputUnder("ru", {"check", file, "--json"});
        COMPARE_CONTAINS(json, u"There is no coin");
        QCOMPARE(json, outputUnder("en", {"check", file, "--json"}));
    }

    void aSwitchReachesTheListTheLevelsAndQt()
    {
        AppDriver app;
        app.launch();
        QCOMPARE(cancelButtonOfQt(), "Cancel");
        switchLanguage(app, "ru");
        QCOMPARE(app.page(), "HomeScreen");
        QCOMPARE(app.find<QPushButton>("editor").text(), u"Редактор уровней");
        QCOMPARE(app.find<LevelCards>().pack().title, u"Солнечный луг");
        QCOMPARE(app.find<LevelCards>().model()->index(0, 0).data().toString(), u"Первые шаги");
        QCOMPARE(app.label("packSummary"), u"Пройдено 0 из 8 уровней");
        QCOMPARE(cancelButtonOfQt(), u"Отмена");
        app.clickButton("continue");
        app.game().step();
        COMPARE_CONTAINS(app.game().session()->level().hint(), u"Соберите все монеты");
        COMPARE_CONTAINS(app.label("counter"), u"Осталось");

        app.launch();
        QCOMPARE(app.find<LevelCards>().pack().title, u"Солнечный луг");
        switchLanguage(app, {});
        QCOMPARE(app.find<LevelCards>().pack().levels.first().name(), "First Steps");
        QCOMPARE(cancelButtonOfQt(), "Cancel");
    }

    void theEditorKeepsItsWorkAcrossASwitch()
    {
        AppDriver app;
        const QStringList original{"     ", " @   ", "xxxxx"};
        app.edit(original);
        app.click({4, 0});
        const LevelSchema drawn = app.document().level();
        app.trigger("showGrid");
        const QStringList commands = textsOf(app.editor().findChildren<QAction*>());
        const auto firstProblem = [&] {
            const auto* list = app.find<QWidget>("problemsPanel").findChild<QListWidget*>();
            return list->count() > 0 ? list->item(0)->text() : QString();
        };
        QTRY_VERIFY(firstProblem().contains(u"There is no coin"));
        const int canvasWidth = app.editor().canvas().width();

        switchLanguage(app, "fr");
        QCOMPARE(app.page(), "EditorWindow");
        QCOMPARE(app.editor().menuBar()->actions().first()->text(), "&Fichier");
        QTRY_VERIFY(firstProblem().contains(u"aucune pièce"));
        QCOMPARE(app.editor().findChildren<QAction*>().size(), commands.size());
        QCOMPARE(app.editor().canvas().width(), canvasWidth);
        QVERIFY(!app.find<QAction>("showGrid").isChecked());
        QCOMPARE(app.document().level(), drawn);
        QVERIFY(app.document().isModified());

        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.rows(), original);
        app.key(Qt::Key_Y, Qt::ControlModifier);
        app.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(packAt(app.path("pack.json")), Pack{drawn});
        app.click({3, 0});
        QCOMPARE(app.rows().first(), "   xx");

        app.trigger("home");
        switchLanguage(app, "ru");
        app.clickButton("editor");
        QTRY_VERIFY(firstProblem().contains(u"Нет ни одной монеты"));
        QCOMPARE(app.editor().canvas().width(), canvasWidth);
        QCOMPARE(app.rows().first(), "   xx");
    }

    void noMenuUsesAMnemonicTwice_data() { addLanguageRows(); }

    void noMenuUsesAMnemonicTwice()
    {
        QFETCH(QString, code);
        AppDriver app;
        app.edit({" @ "});
        switchLanguage(app, code);
        QStringList clashes;
        findSharedMnemonics(*app.editor().menuBar(), clashes);
        QVERIFY2(clashes.isEmpty(), qUtf8Printable(clashes.join(u", ")));
    }

    void recordsOutliveASwitch()
    {
        AppDriver app;
        app.launch();
        switchLanguage(app, "ru");
        const LevelSchema russian = app.find<LevelCards>().pack().levels.first();
        const Route fastest = analyzeLevel(russian, {.questions = Question::Fastest}).fastest.value();
        const Replay route{russian, 0, fastest.scripts};
        QVERIFY(Progress(app.folders()).addRun(route, Status::Won));
        app.launch();
        QCOMPARE(app.label("packSummary"), u"Пройдено 1 из 8 уровней  ·  1 золотая медаль");
        switchLanguage(app, "pt_BR");
        QCOMPARE(app.label("packSummary"), u"1 de 8 fases vencidas  ·  1 medalha de ouro");
        switchLanguage(app, "en");
        QCOMPARE(app.label("packSummary"), u"1 of 8 levels won  ·  1 gold medal");
        app.find<LevelCards>().setCurrentIndex(app.find<LevelCards>().model()->index(0, 0));
        app.trigger("watchBestRun");
        QCOMPARE(app.game().session()->level(), packAt(campaignFiles().first()).first());
    }
};

TILECADE_SUITE(LanguagesTest)
#include "languages_test.moc"
