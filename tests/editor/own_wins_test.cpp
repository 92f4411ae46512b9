#include "contract/registry.h"
#include "replay/replay_file.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QDir>

using namespace tilecade;
using namespace tilecade::test;

class OwnWinsTest : public QObject {
    Q_OBJECT

    static LevelSchema room() { return levelOf({"      ", "@   o ", "xxxxxx"}); }

private slots:
    void aWinByHandOutlivesTheWindowAndLeavesTheFile()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, {room()});
        const QByteArray file = bytesOf(app.path("pack.json"));
        app.editor().showTestPlay({{room(), 0, {scriptOf("120- 40R")}}});
        QTRY_VERIFY(app.label("verdictDetail").contains("your own win"));
        QVERIFY(!app.document().isModified());

        app.launch({WindowRequest::Screen::Edit, app.path("pack.json")});
        QTRY_VERIFY(app.label("verdictDetail").contains("your own win"));
        QCOMPARE(bytesOf(app.path("pack.json")), file);
        app.click({5, 0});
        QTRY_COMPARE(app.label("verdict"), "Can be won");
        QVERIFY(!app.label("verdictDetail").contains("your own win"));
    }

    void theStoredSampleIsFound()
    {
        const std::optional<Replay> win = OwnWins(dataPath("stored/wins-1"), {}).find(room(), {});
        QVERIFY(win);
        QCOMPARE(win->scripts, QList{scriptOf("120- 40R")});
    }

    void theFasterWinStays()
    {
        const QTemporaryDir folder;
        const OwnWins wins(folder.path(), {});
        for (const char* script : {"60- 40R", "10- 40R", "90- 40R"})
            QVERIFY(wins.keep({room(), 0, {scriptOf(script)}}));
        QCOMPARE(wins.find(room(), {})->scripts, QList{scriptOf("10- 40R")});
    }

    void aFileThatDoesNotWinProvesNothing()
    {
        const QTemporaryDir folder;
        const OwnWins wins(folder.path(), {});
        const QString path = folder.filePath(contentId(room()) + "-1.replay");
        for (const QByteArray& bytes :
             {writeReplay({room(), 0, {scriptOf("5R")}}), QByteArray("{\"tilecadeRe")}) {
            putFile(path, bytes);
            QVERIFY(!wins.find(room(), {}));
            QVERIFY(wins.keep({room(), 0, {scriptOf("40R")}}));
            QVERIFY(wins.find(room(), {}));
        }
    }

    void aWinThatCannotBeKeptSaysSoAndStillProves()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, {room()});
        QDir().mkpath(app.folders().data);
        putFile(app.folders().wins(), "not a folder");
        app.editor().showTestPlay({{room(), 0, {scriptOf("40R")}}});
        QTRY_VERIFY(app.label("statusHint").contains("could not be kept"));
        QTRY_VERIFY(app.label("verdictDetail").contains("your own win"));
    }
};

TILECADE_SUITE(OwnWinsTest)
#include "own_wins_test.moc"
