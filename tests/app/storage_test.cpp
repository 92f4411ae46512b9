#include "contract/registry.h"
#include "solver/solver.h"
#include "storage/medal.h"
#include "support/app_driver.h"
#include "support/full_disk.h"
#include "support/levels.h"
#include "support/ordinary_user.h"
#include "support/suite.h"

#include <QAction>
#include <QSignalSpy>

using namespace tilecade;
using namespace tilecade::test;

class StorageTest : public QObject {
    Q_OBJECT

    static Replay runOf(const QString& script, const QString& row = "@  o")
    {
        return {levelOf({"", row, "xxxx"}), 0, {scriptOf(script)}};
    }

private slots:
    void storedProgressOpensWhole()
    {
        const AppDriver app;
        putFile(app.folders().progressFile(), bytesOf(dataPath("stored/progress-1.json")));
        Progress progress(app.folders());
        progress.addRun(runOf("30R"), Status::Won);
        const LevelRecord record = progress.record("00112233445566778899aabbccddeeff");
        QCOMPARE(record.bestTicks, 754);
        QCOMPARE(record.wins, 2);
        QCOMPARE(record.deaths, 9);
        QVERIFY(record.scores ==
                QList<HighScore>({{12, 900, "Ann", QDateTime({2026, 1, 2}, {3, 4, 5, 6}, Qt::UTC)}}));
        const LevelChoice next = Library(app.folders().levels()).levelToContinue(progress);
        QCOMPARE(next.pack.title, "Ember Caverns");
        QCOMPARE(next.index, 1);
    }

    void storedSettingsOpenWhole()
    {
        AppDriver app;
        putFile(app.folders().settingsFile(), bytesOf(dataPath("stored/settings-1.ini")));
        const Settings settings(app.folders().settingsFile());
        QCOMPARE(settings.artStyle(), ArtStyle::Classic);
        QVERIFY(!settings.showsGhost());
        QCOMPARE(settings.recentFiles(), QStringList({"/a/one.json", "/b/two.js"}));
        app.launch({WindowRequest::Screen::Edit});
        QVERIFY(!app.find<QAction>("showGrid").isChecked());
        QVERIFY(app.window().close());
        app.launch(); // What the program wrote itself draws no complaint.
    }

    void storedKeysAndComfortOpenWhole()
    {
        const AppDriver app;
        putFile(app.folders().settingsFile(), bytesOf(dataPath("stored/settings-1-comfort.ini")));
        const Settings settings(app.folders().settingsFile());
        QVERIFY(settings.interfaceSize() == 150);
        QCOMPARE(settings.language(), "pt_BR");
        QCOMPARE(settings.volume(), 35);
        QVERIFY(settings.isMuted() && settings.reducesMotion());
        KeyBindings keys;
        keys.setKey(KeyBindings::slotOf(0, 1), Qt::Key_Z);
        keys.setKey(KeyBindings::slotOf(1, 4), Qt::Key_Shift);
        keys.setKey(KeyBindings::slotOf(GameCommand::Pause), Qt::Key_Backspace);
        QVERIFY(settings.keyBindings() == keys);
        QCOMPARE(settings.padBindings().button(0, PadAction::Jump), PadButton::West);
    }

    void twoCopiesAddToEachOthersProgress()
    {
        const AppDriver app;
        Progress first(app.folders());
        Progress second(app.folders());
        QVERIFY(first.addRun(runOf("30R"), Status::Won));
        QVERIFY(second.addRun(runOf("50R", "@ oo"), Status::Won));
        QVERIFY(!second.addRun(runOf("40R"), Status::Won));
        first.reload();
        QCOMPARE(first.record(contentId(runOf("1R").level)).bestTicks, 30);
        QCOMPARE(first.record(contentId(runOf("1R").level)).wins, 2);
        QCOMPARE(first.record(contentId(runOf("1R", "@ oo").level)).bestTicks, 50);
        QCOMPARE(*first.run(runOf("1R").level, StoredRun::Best), runOf("30R"));
        QCOMPARE(*first.run(runOf("1R").level, StoredRun::Last), runOf("40R"));
    }

    void theTableKeepsTheTenBest()
    {
        const AppDriver app;
        Progress progress(app.folders());
        const Replay run = runOf("9R");
        int highest = 0;
        for (const int score : {5, 0, 9, 1, 9, 2, 3, 12, 4, 6, 7, 8})
            QCOMPARE(progress.addRun(run, Status::Lost, HighScore{score}),
                     score > std::exchange(highest, std::max(highest, score)));
        QList<int> kept;
        for (const HighScore& entry : progress.record(contentId(run.level)).scores)
            kept.append(entry.score);
        QCOMPARE(kept, QList<int>({12, 9, 9, 8, 7, 6, 5, 4, 3, 2}));
    }

    void progressWaitsOutAFullDisk()
    {
        if (!FullDisk::isAvailable)
            QSKIP("This system has no file size limit");
        const AppDriver app;
        Progress progress(app.folders());
        const QSignalSpy trouble(&progress, &Progress::trouble);
        FullDisk::during([&] { return progress.addRun(runOf("30R"), Status::Won); });
        QVERIFY(!trouble.isEmpty());
        progress.addRun(runOf("5L"), Status::Lost);
        Progress later(app.folders());
        later.reload();
        QCOMPARE(later.record(contentId(runOf("1R").level)).bestTicks, 30);
        QCOMPARE(later.record(contentId(runOf("1R").level)).wins, 1);
    }

    void damagedFilesAreSetAsideAndReported()
    {
        for (const QByteArray& damage :
             {QByteArray("{\"version\": 1, \"lev"), QByteArray(64, '\0'), QByteArray()}) {
            AppDriver app;
            putFile(app.folders().progressFile(), damage);
            putFile(app.folders().settingsFile(), damage);
            app.answer("is damaged", "OK");
            app.answer("is damaged", "OK");
            app.launch();
            QTRY_VERIFY(app.dialogsAreDone());
            QCOMPARE(bytesOf(app.folders().progressFile() + ".damaged"), damage);
            QCOMPARE(bytesOf(app.folders().settingsFile() + ".damaged"), damage);
        }
    }

    void theBestRunOutlivesADamagedProgressFile()
    {
        const AppDriver app;
        Progress progress(app.folders());
        progress.addRun(runOf("30R"), Status::Won);
        putFile(app.folders().progressFile(), "junk");
        for (const char* slower : {"50R", "40R"}) {
            progress.addRun(runOf(slower), Status::Won);
            QCOMPARE(*progress.run(runOf("1R").level, StoredRun::Best), runOf("30R"));
        }
        progress.addRun(runOf("29R"), Status::Won);
        QCOMPARE(*progress.run(runOf("1R").level, StoredRun::Best), runOf("29R"));
    }

    void theHighestScoringRunOutlivesItToo()
    {
        const AppDriver app;
        const LevelSchema level = builtInPack("snake").at(1);
        const Replay best{level, 0, solveLevel(level, {}).scripts()};
        const auto game = best.start();
        runReplay(**game, best);
        const int points = (*game)->score();
        QVERIFY(points > 1);
        Progress progress(app.folders());
        progress.addRun(best, Status::Won, HighScore{points, best.ticks()});
        putFile(app.folders().progressFile(), "junk");
        const Replay other{level, 0, {scriptOf("5R")}};
        progress.addRun(other, Status::Lost, HighScore{1, 5});
        QCOMPARE(progress.run(level, StoredRun::Best)->ticks(), best.ticks());
        progress.addRun(other, Status::Lost, HighScore{points + 1, 5});
        QCOMPARE(progress.run(level, StoredRun::Best)->ticks(), 5);
    }

    void unreadableProgressIsLeftAloneAndAddedToLater()
    {
        if (!OrdinaryUser::isAvailable)
            QSKIP("Permissions differ on this system");
        const AppDriver app;
        const QString path = app.folders().progressFile();
        const QString id = contentId(runOf("1R").level);
        Progress progress(app.folders());
        progress.addRun(runOf("30R"), Status::Won);
        const QSignalSpy trouble(&progress, &Progress::trouble);
        OrdinaryUser::during(app.path({}), [&] {
            QFile::setPermissions(path, {});
            progress.addRun(runOf("50R"), Status::Won);
            QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
        });
        QCOMPARE(trouble.size(), 1);
        COMPARE_CONTAINS(trouble[0][0].toString(), "Permission denied");
        QCOMPARE(progress.record(id).bestTicks, 30);
        progress.reload();
        Progress later(app.folders());
        later.reload();
        QCOMPARE(later.record(id).bestTicks, 30);
        QCOMPARE(later.record(id).wins, 2);
    }

    void anEmptyLockDoesNotStopProgress()
    {
        const AppDriver app;
        putFile(app.folders().progressFile() + ".lock", {});
        Progress(app.folders()).addRun(runOf("30R"), Status::Won);
        QVERIFY(QFile::exists(app.folders().progressFile()));
    }

    void unreadableSettingsAreLeftAlone()
    {
        if (!OrdinaryUser::isAvailable)
            QSKIP("Permissions differ on this system");
        const AppDriver app;
        const QString path = app.folders().settingsFile();
        putFile(path, bytesOf(dataPath("stored/settings-1.ini")));
        OrdinaryUser::during(app.path({}), [&] {
            QFile::setPermissions(path, QFile::WriteOwner);
            Settings settings(path);
            COMPARE_CONTAINS(settings.store().complaint().value_or(QString()), "Permission denied");
            settings.setVolume(5);
            QVERIFY(!settings.store().save()); // The complaint has said it.
        });
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
        QCOMPARE(bytesOf(path), bytesOf(dataPath("stored/settings-1.ini")));
    }

    void settingsThatCannotBeWrittenAreReportedOnce()
    {
        AppDriver app;
        putFile(app.folders().config, "a file in the folder's place");
        app.answer("is not a folder", "OK");
        app.launch();
        QTRY_VERIFY(app.dialogsAreDone());
        QVERIFY(app.window().close());
    }

    void theLibraryKeepsOnlyAFewPacks()
    {
        const AppDriver app;
        Library library(app.folders().levels());
        for (int number = 0; number < 40; ++number)
            putFile(app.folders().levels() + QStringLiteral("/%1.py").arg(number), "['@o', 'xx']");
        const QStringList paths = library.userPaths();
        QCOMPARE(paths.size(), 40);
        const ListedPack first = library.pack(paths.first());
        QVERIFY(library.pack(paths.first()).levels.isSharedWith(first.levels));
        for (const QString& path : paths)
            library.pack(path);
        QVERIFY(!library.pack(paths.first()).levels.isSharedWith(first.levels));
    }

    void medalsFollowPar()
    {
        LevelSchema level;
        QVERIFY(!medalFor(level, 1));
        level.setOption("par", 10);
        QVERIFY(medalFor(level, 600) == Medal::Gold && medalFor(level, 601) == Medal::Silver);
        QVERIFY(medalFor(level, 900) == Medal::Silver && medalFor(level, 901) == Medal::Bronze);
    }
};

TILECADE_SUITE(StorageTest)
#include "storage_test.moc"
