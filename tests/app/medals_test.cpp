#include "achievements/achievement_tracker.h"
#include "contract/registry.h"
#include "home/level_card_model.h"
#include "home/level_cards.h"
#include "storage/campaign_pars.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

/// Nothing that a player has earned is lost when the campaign's order or pars change.
class MedalsTest : public QObject {
    Q_OBJECT

    /// Every level was won in the last tick of its medal, 12 of them with gold and 12 with silver.
    static void putReleasedProgress(const AppDriver& app)
    {
        putFile(app.folders().progressFile(), bytesOf(dataPath("stored/progress-1-campaign.json")));
    }

    static LevelSchema withPar(LevelSchema level, int seconds)
    {
        level.setOption("par", seconds);
        return level;
    }

    static void win(Progress& progress, const LevelSchema& level, int ticks)
    {
        progress.addRun({level, 0, {scriptOf(QString::number(ticks) + u'R')}}, Status::Won);
    }

    static std::optional<Medal> medalOnDisk(const AppDriver& app, const LevelSchema& level)
    {
        Progress progress(app.folders());
        progress.reload();
        return medalHeld(level, progress.record(contentId(level)));
    }

    static QImage pictureOf(const QIcon& icon) { return icon.pixmap(32).toImage(); }

private slots:
    void releasedMedalsStayOnTheCardsAndInTheAchievements()
    {
        AppDriver app;
        putReleasedProgress(app);
        app.launch();
        Progress progress(app.folders());
        progress.reload();
        auto& cards = app.find<LevelCards>();
        int gold = 0;
        for (const QString& path : Library::builtInPaths()) {
            const ListedPack world = Library::read(path);
            QCOMPARE(world.levelsWon(progress), 8);
            gold += world.goldMedals(progress);
            cards.setPack(world, 0);
            for (int index = 0; index < world.levels.size(); ++index) {
                const LevelRecord record = progress.record(world.ids[index]);
                const std::optional<int> par = originalParTicks(world.ids[index]);
                const Medal earned = record.bestTicks == par ? Medal::Gold : Medal::Silver;
                QVERIFY(medalHeld(withPar(world.levels[index], 1), record) == earned);
                const std::optional<Medal> held = medalHeld(world.levels[index], record);
                QVERIFY(held >= earned);
                const QVariant badge = cards.model()->index(index, 0).data(LevelCardModel::BadgeRole);
                QCOMPARE(pictureOf(badge.value<QIcon>()), pictureOf(winIcon(held)));
            }
        }
        QVERIFY(gold >= 12);
        creditRecords(progress);
        QVERIFY(progress.achievement("platformer.gold").earned);
        QCOMPARE(progress.achievement("platformer.meadow").earned,
                 QDateTime({2026, 1, 2}, {3, 4, 5}, Qt::UTC));
    }

    void aReleasedMedalOutlivesABetterTime()
    {
        const AppDriver app;
        putReleasedProgress(app);
        Progress progress(app.folders());
        for (const QString& path : campaignFiles()) {
            for (const LevelSchema& level : packAt(path)) {
                progress.reload();
                const LevelRecord before = progress.record(contentId(level));
                win(progress, level, before.bestTicks.value_or(0) - 1);
                QVERIFY(before.medal && progress.record(contentId(level)).medal >= before.medal);
            }
        }
    }

    void aReleasedBestRunIsStillTheGhost()
    {
        AppDriver app;
        putReleasedProgress(app);
        const QString sample = dataPath("stored/run-1-campaign.replay");
        putFile(app.folders().replays() + "/cda387658e1ec0c53945b9dd59302930-best.replay", bytesOf(sample));
        Pack levels;
        for (const QString& path : campaignFiles())
            levels += packAt(path);
        levels.removeIf([](const LevelSchema& level) { return level.name() != u"The Ravine"; });
        app.launch(WindowRequest::Screen::Play, levels);
        QTRY_VERIFY(app.game().session()->ghost());
    }

    void aNewWinIsJudgedByTodaysPar()
    {
        const AppDriver app;
        Progress progress(app.folders());
        for (const LevelSchema& level : packAt(campaignFiles().last())) {
            // Not even on a copy with a laxer one.
            win(progress, withPar(level, 3600), parTicks(level).value_or(0) + 1);
            QVERIFY(medalOnDisk(app, level) == Medal::Silver);
        }
    }

    void aTimeThatAnOlderReleaseSetIsJudgedByItsPar()
    {
        const AppDriver app;
        const LevelSchema level = withPar(builtInPack("meadow").first(), 1);
        Progress progress(app.folders());
        win(progress, level, 9000);
        QVERIFY(medalOnDisk(app, level) == Medal::Bronze);
        QByteArray file = bytesOf(app.folders().progressFile());
        putFile(app.folders().progressFile(), file.replace("\"bestTicks\": 9000", "\"bestTicks\": 780"));
        QVERIFY(medalOnDisk(app, level) == Medal::Gold);
    }

    void aLowerParTakesNoMedalInAnyPack()
    {
        const AppDriver app;
        const LevelSchema level = levelOf({"   ", "@ o", "xxx"});
        Progress progress(app.folders());
        win(progress, withPar(level, 10), 700);
        QVERIFY(medalOnDisk(app, withPar(level, 2)) == Medal::Silver);
        win(progress, withPar(level, 2), 650);
        QVERIFY(medalOnDisk(app, withPar(level, 2)) == Medal::Silver);
        QVERIFY(medalOnDisk(app, withPar(level, 11)) == Medal::Gold);
    }

    void storedMedalsOpenWhole()
    {
        const AppDriver app;
        putFile(app.folders().progressFile(), bytesOf(dataPath("stored/progress-1-medals.json")));
        Progress progress(app.folders());
        progress.reload();
        QVERIFY(progress.record("00112233445566778899aabbccddeeff").medal == Medal::Silver);
    }

    void continueFollowsALevelToAnotherWorld()
    {
        AppDriver app;
        putReleasedProgress(app);
        app.launch();
        app.clickButton("continue");
        QCOMPARE(app.game().session()->level().name(), "Mind Your Head");

        Progress progress(app.folders());
        Library library(app.folders().levels());
        const ListedPack last = library.pack(Library::builtInPaths().last());
        progress.setBookmark({Library::builtInPaths().first(), last.ids[5], 2});
        const LevelChoice next = library.levelToContinue(progress);
        QCOMPARE(next.pack.path, last.path);
        QCOMPARE(next.index, 5);
    }
};

TILECADE_SUITE(MedalsTest)
#include "medals_test.moc"
