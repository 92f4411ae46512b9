#include "schema/pack_writer.h"
#include "support/app_driver.h"
#include "support/full_disk.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QDir>
#include <QFileDialog>
#include <QLineEdit>

using namespace tilecade;
using namespace tilecade::test;

class FilesTest : public QObject {
    Q_OBJECT

    using Screen = WindowRequest::Screen;

    static QStringList recoveryFiles(const AppDriver& app)
    {
        return QDir(app.folders().recovery()).entryList({"*.recovery"});
    }
    static QStringList savedRows(const AppDriver& app)
    {
        return packAt(app.path("pack.json")).first().rows.toStrings();
    }
    static void changeOnDisk(const AppDriver& app, const QString& row)
    {
        putFile(app.path("pack.json"), writePack({levelOf({row})}));
    }

private slots:
    void theModifiedMarkIsExact()
    {
        AppDriver app;
        app.edit({"    "});
        const auto isMarked = [&] { return app.window().windowTitle().startsWith("*pack.json"); };
        QVERIFY(!isMarked());
        app.click({0, 0});
        app.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!isMarked());
        app.click({1, 0});
        app.click({2, 0});
        for (const bool expected : {true, false, true}) {
            app.key(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(isMarked(), expected);
        }
    }

    void cancellingKeepsEverything()
    {
        AppDriver app;
        app.edit({"  "});
        app.click({0, 0});
        app.answer("Which game", "Platformer");
        app.answer("not saved", "Cancel");
        app.trigger("new");
        app.chooseFile(dataPath("files/clean.json"));
        app.answer("not saved", "Cancel");
        app.trigger("open");
        app.chooseFile(dataPath("files/empty.json"));
        app.answer("is empty", "OK");
        app.trigger("open");
        app.chooseFile({});
        app.trigger("open");
        app.chooseFile({});
        app.trigger("saveAs");
        app.trigger("home");
        app.answer("not saved", "Cancel");
        QVERIFY(!app.window().close());
        QCOMPARE(savedRows(app), QStringList{"  "});
        app.answer("not saved", "Save");
        QVERIFY(app.window().close());
        QCOMPARE(savedRows(app), QStringList{"x "});
    }

    void aScriptIsNeverOverwritten()
    {
        AppDriver app;
        const QByteArray script = bytesOf(dataPath("files/comments.js"));
        putFile(app.path("levels.js"), script);
        app.launch({Screen::Edit, app.path("levels.js")});
        app.chooseFile(app.path("levels.js"));
        app.answer("Choose another name", "OK");
        app.trigger("save");
        app.chooseFile(app.path("levels.json"));
        app.trigger("save");
        QCOMPARE(bytesOf(app.path("levels.js")), script);
        QCOMPARE(packAt(app.path("levels.json")), app.document().pack());
    }

    void aFileThatBecameAScriptIsNotOverwritten()
    {
        AppDriver app;
        app.edit({"  "});
        app.click({0, 0});
        app.answer("another program", "Keep My Version");
        putFile(app.path("pack.json"), "let a = ['@ o', 'xxx']; // mine");
        QTRY_VERIFY(app.dialogsAreDone());
        app.chooseFile({});
        app.trigger("save");
        QCOMPARE(bytesOf(app.path("pack.json")), "let a = ['@ o', 'xxx']; // mine");
    }

    void openingTheSameFileAgainReverts()
    {
        AppDriver app;
        app.edit({"  "});
        app.click({0, 0});
        app.chooseFile(app.path("pack.json"));
        app.answer("not saved", "Discard");
        app.trigger("open");
        QCOMPARE(app.rows(), QStringList{"  "});
    }

    void aFailedSaveLosesNothing()
    {
        if (!FullDisk::isAvailable)
            QSKIP("This system has no file size limit");
        AppDriver app;
        app.edit({"  "});
        app.click({0, 0});
        app.answer("not saved", "Save");
        app.answer("Cannot write", "OK");
        QVERIFY(!FullDisk::during([&] { return app.window().close(); }));
        QVERIFY(app.document().isModified());
        QCOMPARE(savedRows(app), QStringList{"  "});
    }

    void untitledWorkSurvivesACrash()
    {
        AppDriver app;
        app.launch({Screen::Edit});
        app.click({0, 0});
        const Pack drawn = app.document().pack();
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(app).size(), 1, 60000);
        app.answer("an untitled pack", "Ask Next Time");
        app.launch();
        app.answer("an untitled pack", "Recover");
        app.launch();
        QCOMPARE(app.page(), "EditorWindow");
        QCOMPARE(app.document().pack(), drawn);
        app.answer("not saved", "Discard");
        QVERIFY(app.window().close());
        QCOMPARE(recoveryFiles(app), QStringList());
    }

    void workIsKeptBeforeATestPlayAndFromOtherCopies()
    {
        AppDriver app;
        app.edit({"   ", "@o ", "xxx"});
        app.click({2, 0});
        app.key(Qt::Key_F5);
        QCOMPARE(recoveryFiles(app).size(), 1);
        MainWindow(app.folders()).start({}); // A dialog here would fail the test.
        app.answer("pack.json", "Recover");
        app.launch();
        app.trigger("save");
        QCOMPARE(savedRows(app).first(), "  x");
        QTRY_COMPARE(recoveryFiles(app), QStringList());
    }

    void storedAndDamagedRecoveryFiles()
    {
        AppDriver app;
        putFile(app.folders().recovery() + "/a.recovery", "junk");
        app.answer("could not be recovered", "OK");
        app.launch();
        QCOMPARE(bytesOf(app.folders().recovery() + "/a.recovery.damaged"), "junk");
        putFile(app.folders().recovery() + "/b.recovery", bytesOf(dataPath("stored/work-1.recovery")));
        app.answer("untitled", "Recover");
        app.launch();
        QCOMPARE(app.rows(), QStringList{"two"});
    }

    void outsideChangesAreReloadedOrAskedAbout()
    {
        AppDriver app;
        app.edit({"one"});
        changeOnDisk(app, "two");
        QTRY_COMPARE(app.rows(), QStringList{"two"});
        QVERIFY(!app.document().isModified());

        app.click({0, 0});
        app.answer("another program", "Keep My Version");
        changeOnDisk(app, "six");
        QTRY_VERIFY(app.dialogsAreDone());
        app.answer("will replace those changes", "Cancel");
        app.trigger("save");
        QCOMPARE(savedRows(app), QStringList{"six"});

        app.answer("another program", "Reload the File");
        changeOnDisk(app, "ten");
        QTRY_COMPARE(app.rows(), QStringList{"ten"});
        app.document().undoStack().undo();
        QCOMPARE(app.rows(), QStringList{"xwo"});
    }

    void aFileBrokenOrRemovedOutsideLeavesTheWorkUnsaved()
    {
        for (const bool isRemoved : {false, true}) {
            AppDriver app;
            app.edit({"one"});
            isRemoved ? static_cast<void>(QFile::remove(app.path("pack.json")))
                      : putFile(app.path("pack.json"), "[[");
            QTRY_VERIFY(app.document().isModified());
            QCOMPARE(app.rows(), QStringList{"one"});
        }
    }

    void aFileThatComesBackLeavesACleanDocumentClean_data()
    {
        QTest::addColumn<QString>("loss");
        QTest::addColumn<QString>("row");
        for (const char* loss : {"truncated", "deleted", "folder deleted"}) {
            for (const char* row : {"one", "two"})
                QTest::addRow("%s, %s", loss, row) << loss << row;
        }
    }

    void aFileThatComesBackLeavesACleanDocumentClean()
    {
        QFETCH(QString, loss);
        QFETCH(QString, row);
        AppDriver app;
        const QString path = app.path("packs/pack.json");
        putFile(path, writePack({levelOf({"one"})}));
        app.launch({Screen::Edit, path});
        if (loss == "truncated")
            QVERIFY(QFile::resize(path, 0));
        else
            QVERIFY(loss == "deleted" ? QFile::remove(path) : QDir(app.path("packs")).removeRecursively());
        QTRY_VERIFY(app.document().isModified());
        putFile(path, writePack({levelOf({row})}));
        QTRY_VERIFY(!app.document().isModified());
        QCOMPARE(app.rows(), QStringList{row});
        QTRY_COMPARE(recoveryFiles(app), QStringList());
    }

    void changesMadeWhileTheFileWasAwayStayUnsaved()
    {
        AppDriver app;
        app.edit({"one"});
        QFile::remove(app.path("pack.json"));
        QTRY_VERIFY(app.document().isModified());
        app.click({0, 0});
        changeOnDisk(app, "one");
        QTRY_VERIFY(app.label("statusHint").contains("is back"));
        QVERIFY(app.document().isModified());
    }

    void longTextsAreEditedWhole()
    {
        const QString text(40'000, u'a');
        LevelSchema level = levelOf({"one"});
        for (const char* key : {"name", "author", "hint"})
            level.properties.setText(key, text);
        AppDriver app;
        app.launch(Screen::Edit, {level});
        for (const char* key : {"name", "author", "hint"}) {
            QTest::keyClick(&app.find<QWidget>(key), Qt::Key_B);
            QCOMPARE(app.document().level().properties.value(QString(key)).toString(), u'b' + text);
        }
        app.key(Qt::Key_F2);
        app.key(Qt::Key_End);
        app.type("c");
        app.trigger("save");
        QCOMPARE(packAt(app.path("pack.json")).first().name(), u'b' + text + u'c');
    }

    void theOpenDialogsOfferAllFiles()
    {
        for (const Screen screen : {Screen::Home, Screen::Edit}) {
            AppDriver app;
            app.launch({screen});
            app.expectDialog([](QDialog& dialog) {
                QVERIFY(static_cast<QFileDialog&>(dialog).nameFilters().contains("All files (*)"));
            });
            app.key(Qt::Key_O, Qt::ControlModifier);
        }
    }
};

TILECADE_SUITE(FilesTest)
#include "files_test.moc"
