#include "schema/pack_writer.h"
#include "shell/termination_guard.h"
#include "support/app_driver.h"
#include "support/full_disk.h"
#include "support/levels.h"
#include "support/ordinary_user.h"
#include "support/suite.h"
#include "ui/progress_wait.h"

#include <QDialog>
#include <QProcess>
#include <QSemaphore>

#include <csignal>

using namespace tilecade;
using namespace tilecade::test;

class RecoveryTest : public QObject {
    Q_OBJECT

    using Screen = WindowRequest::Screen;

    static QString leaveWork(const AppDriver& app)
    {
        const QString path = app.folders().recovery() + "/a.recovery";
        putFile(path, bytesOf(dataPath("stored/work-1.recovery")));
        return path;
    }
    static QStringList recoveryFiles(const QString& folder) { return QDir(folder).entryList({"*.recovery"}); }

private slots:
    void aLockThatNobodyHoldsHidesNothing()
    {
        for (const QByteArray& lock : {QByteArray(), QByteArray("1\ntilecade\nelsewhere\n0123\n4567\n")}) {
            AppDriver app;
            putFile(leaveWork(app) + ".lock", lock);
            app.answer("untitled", "Recover");
            app.launch();
            QCOMPARE(app.rows(), QStringList{"two"});
        }
    }

    void workIsOfferedWhenItsLockCannotBeTaken()
    {
        AppDriver app;
        const QString lock = leaveWork(app) + ".lock";
        QVERIFY(QDir().mkpath(lock));
        app.answer("Cannot lock " + lock + ": it is not an ordinary file", "Recover");
        app.launch();
        QCOMPARE(app.rows(), QStringList{"two"});
    }

    void aFullDiskHidesNoWork()
    {
        if (!FullDisk::isAvailable)
            QSKIP("This system has no file size limit");
        const AppDriver app;
        leaveWork(app);
        QCOMPARE(
            FullDisk::during([&] { return RecoveryFile::abandonedIn(app.folders().recovery())->size(); }),
            1U);
    }

    void unreadableWorkIsLeftForNextTime()
    {
        if (!OrdinaryUser::isAvailable)
            QSKIP("Permissions differ on this system");
        AppDriver app;
        app.launch({Screen::Edit});
        const QString path = leaveWork(app);
        OrdinaryUser::during(app.path({}), [&] {
            for (const QString& closed : {path, app.folders().recovery()}) {
                const QFile::Permissions usual = QFile::permissions(closed);
                QFile::setPermissions(closed, {});
                app.answer("cannot be read", "OK");
                app.editor().autosave().offerRecovery(app.window());
                QFile::setPermissions(closed, usual);
            }
        });
        app.answer("untitled", "Recover");
        app.launch();
        QCOMPARE(app.rows(), QStringList{"two"});
    }

    void theClockStandsBehindADialog()
    {
        for (const char* damaged :
             {"data/recovery/a.recovery", "config/settings.ini", "data/progress.json"}) {
            AppDriver app;
            putFile(app.path(damaged), "junk");
            app.expectDialog([&](QDialog&) { QVERIFY(!app.game().isRunning()); });
            app.launch(Screen::Play, {levelOf({"", "@  o", "xxxx"})});
            QTRY_VERIFY(app.dialogsAreDone());
            QCOMPARE(app.page(), "GameScreen");
        }
    }

    void aWriteInProgressDoesNotOutliveADiscard()
    {
        AppDriver app;
        app.launch(Screen::Edit, Pack(40, {SymbolGrid({500, 500}, U'x')}));
        app.document().removeLevel(0);
        QTimer::singleShot(0, &app.window(), [&] { app.document().undoStack().undo(); });
        app.editor().autosave().flush();
        QTRY_VERIFY(!app.document().isModified());
        app.editor().autosave().flushBlocking();
        QCOMPARE(recoveryFiles(app.folders().recovery()), QStringList());
    }

    void longWorkShowsProgress()
    {
        AppDriver app;
        app.launch();
        QSemaphore seen;
        QTimer look;
        connect(&look, &QTimer::timeout, [&] {
            if (const auto* card = app.window().findChild<QWidget*>("progressCard");
                card && card->isVisible())
                seen.release();
        });
        look.start(10);
        QVERIFY(resultWithProgress(app.window(), "Working", [&] { return seen.tryAcquire(1, 60'000); }));
        QVERIFY(!app.window().findChild<QWidget*>("progressCard"));
    }

#ifdef Q_OS_UNIX
    void aSignalEndsTheProgramInGoodOrder_data()
    {
        QTest::addColumn<int>("number");
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGHUP") << SIGHUP;
        QTest::newRow("SIGINT") << SIGINT;
    }

    void aSignalEndsTheProgramInGoodOrder()
    {
        QFETCH(int, number);
        const QTemporaryDir home;
        const QString pack = home.filePath("pack.json");
        putFile(pack, writePack({levelOf({"@ o"})}));
        QProcess program;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", home.path());
        environment.insert("XDG_CONFIG_HOME", home.path());
        program.setProcessEnvironment(environment);
        program.setChildProcessModifier([number] { std::signal(number, SIG_DFL); });
        program.start(TILECADE_PROGRAM, {"edit", pack});
        const QString settings = home.filePath("tilecade/settings.ini");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(settings) && bytesOf(settings).contains("pack.json"), 60'000);

        // Without its file the document is unsaved, and soon backed up.
        const QString folder = home.filePath("tilecade/recovery");
        QFile::remove(pack);
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(folder).size(), 1, 60'000);
        ::kill(static_cast<pid_t>(program.processId()), number);
        QVERIFY(program.waitForFinished(60'000));
        QCOMPARE(program.exitStatus(), QProcess::CrashExit);
        QCOMPARE(program.exitCode(), number);
        QCOMPARE(recoveryFiles(folder).size(), 1);
        COMPARE_CONTAINS(bytesOf(settings), "windowGeometry");
    }
#endif

    void theLatestStrokeIsBackedUpWhenTheProgramIsEnded_data()
    {
        QTest::addColumn<QString>("cause");
        for (const char* cause : {"signal", "lost display"})
            QTest::newRow(cause) << cause;
    }

    void theLatestStrokeIsBackedUpWhenTheProgramIsEnded()
    {
        QFETCH(QString, cause);
        AppDriver app;
        app.edit({"  "});
        app.click({0, 0});
        {
            const TerminationGuard guard(app.window());
            if (cause == "signal") {
                app.window().prepareForTermination();
            } else {
                QTest::ignoreMessage(QtWarningMsg, "The X11 connection broke (error 1).");
                qWarning("The X11 connection broke (error 1).");
            }
        }
        QCOMPARE(recoveryFiles(app.folders().recovery()).size(), 1);
        app.answer("pack.json", "Recover");
        app.launch();
        QCOMPARE(app.rows(), QStringList{"x "});
    }
};

TILECADE_SUITE(RecoveryTest)
#include "recovery_test.moc"
