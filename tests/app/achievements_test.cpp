#include "achievements/achievement_cards.h"
#include "achievements/achievement_toast.h"
#include "achievements/achievements_screen.h"
#include "achievements/record_table.h"
#include "bomber/symbols.h"
#include "contract/registry.h"
#include "home/home_screen.h"
#include "home/level_cards.h"
#include "schema/pack_writer.h"
#include "solver/solver.h"
#include "support/app_driver.h"
#include "support/full_disk.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QSignalSpy>

using namespace tilecade;
using namespace tilecade::test;

namespace {

/// Announces what it is told to, on a board three cells high.
class ScriptedGame final : public Game {
public:
    explicit ScriptedGame(bool isBattle = false) : m_isBattle(isBattle) {}

    const Game& after(const QList<Event>& events)
    {
        m_next = events;
        step({});
        return *this;
    }

    Status status() const override { return Status::Playing; }
    bool isFinished() const override { return false; }
    std::unique_ptr<Game> clone() const override { return std::make_unique<ScriptedGame>(*this); }
    quint64 checksum() const override { return 0; }
    const SymbolGrid& board() const override { return m_board; }
    void collectSprites(const QRectF& /*area*/, std::vector<Sprite>& /*sprites*/) const override {}
    Sprite avatar(int /*player*/) const override { return {}; }
    QList<Counter> counters() const override { return {}; }
    bool isContest() const override { return m_isBattle; }

private:
    void advance(const Inputs& /*inputs*/) override
    {
        for (const Event& event : std::as_const(m_next))
            announce(event.type, event.at, event.subject, event.player);
    }
    QJsonObject details() const override { return {}; }

    bool m_isBattle;
    SymbolGrid m_board{QSize(3, 3)};
    QList<Event> m_next;
};

} // namespace

class AchievementsTest : public QObject {
    Q_OBJECT

    using Screen = WindowRequest::Screen;

    static LevelSchema twoCoins() { return levelOf({"", "", " @ o      o ", "xxxxxxxxxxxx"}); }

    static Event eventOf(EventType type, Symbol subject = emptySymbol, int player = 0)
    {
        return {type, {}, subject, player};
    }

    static void runRight(LocalSession& session, int ticks = 120)
    {
        for (int tick = 0; tick < ticks; ++tick)
            session.step({Button::Right});
    }

    static AchievementRecord onDisk(const AppDriver& app, const QString& id)
    {
        Progress progress(app.folders());
        progress.reload();
        return progress.achievement(id);
    }

    static void putSample(const AppDriver& app)
    {
        putFile(app.folders().progressFile(), bytesOf(dataPath("stored/progress-1-achievements.json")));
    }

    static QStringList rowOf(const AppDriver& app, const QString& level)
    {
        QStringList texts;
        for (const QTreeWidgetItem* item : app.find<RecordTable>().findItems(level, Qt::MatchCaseSensitive))
            texts << item->text(1) << item->text(2);
        return texts;
    }

private slots:
    void everyRowIsWhole()
    {
        for (const Achievement& achievement : achievements()) {
            QCOMPARE(findAchievement(achievement.id), &achievement);
            QVERIFY2(QFile::exists(":/icons/" + achievement.emblem + ".svg"), qPrintable(achievement.id));
            QVERIFY(achievement.goal > 0);
        }
    }

    void winningEveryBuiltInLevelEarnsWhatRecordsCan()
    {
        const AppDriver app;
        Progress progress(app.folders());
        Library library({});
        for (const QString& path : Library::builtInPaths() + Library::arcadePaths()) {
            for (const LevelSchema& level : library.pack(path).levels) {
                if (!isEndless(level))
                    progress.addRun({level, 0, {scriptOf("9R")}}, Status::Won);
            }
        }
        creditRecords(progress);
        for (const Achievement& achievement : achievements()) {
            const bool hasGame = achievement.game.isEmpty() ||
                                 std::ranges::count(gameKinds(), achievement.game, &GameKind::id) > 0;
            const bool isDue = hasGame && std::holds_alternative<FromRecords>(achievement.rule);
            QVERIFY2(progress.achievement(achievement.id).earned.has_value() == isDue,
                     qPrintable(achievement.id));
        }
    }

    void aWinCountsTowardsItsPack()
    {
        const AppDriver app;
        Progress progress(app.folders());
        const LevelSchema level = packAt(":/levels/meadow.json").first();
        const Replay route{level, 0, {solveLevel(level).route}};
        LocalSession session = std::move(*LocalSession::start(level, &progress));
        for (int tick = 0; tick < route.ticks(); ++tick)
            session.step(route.inputsAt(tick));
        QCOMPARE(onDisk(app, "platformer.meadow").count, 1);
        QCOMPARE(onDisk(app, "any.games").count, 1);
    }

    void countsAreWrittenWhenTheAttemptEnds()
    {
        const AppDriver app;
        Progress progress(app.folders());
        const QSignalSpy earned(&progress, &Progress::achievementEarned);
        LocalSession session = std::move(*LocalSession::start(twoCoins(), &progress));
        runRight(session, 30);
        QVERIFY(!QFile::exists(app.folders().progressFile()));
        session.restart();
        QCOMPARE(onDisk(app, "platformer.coins").count, 1);
        for (int win = 0; win < 2; ++win) {
            runRight(session);
            session.restart();
        }
        QCOMPARE(onDisk(app, "platformer.coins").count, 5);
        QCOMPARE(onDisk(app, "any.wins").count, 2);
        QCOMPARE(onDisk(app, "snake.apples").count, 0); // An apple has the same symbol as a coin.
        QCOMPARE(earned.size(), 1);
        QCOMPARE(earned[0][0].toString(), "platformer.first-win");
    }

    void replaysAndTakenOverRunsEarnNothing()
    {
        const AppDriver app;
        Progress progress(app.folders());
        LocalSession session = std::move(*LocalSession::start(twoCoins(), &progress));
        QVERIFY(session.watch({twoCoins(), 0, {scriptOf("120R")}}));
        runRight(session);
        QVERIFY(session.game().status() == Status::Won);
        session.seek(2);
        session.takeOver();
        runRight(session);
        QVERIFY(session.isAssisted() && session.game().status() == Status::Won);
        session.restart();
        QVERIFY(!QFile::exists(app.folders().progressFile()));
        runRight(session);
        session.restart();
        runRight(session); // Beside the ghost.
        QCOMPARE(onDisk(app, "platformer.coins").count, 4);
    }

    void aTestPlayEarnsNothing()
    {
        AppDriver app;
        app.launch(Screen::Edit, {twoCoins()});
        emit app.editor().testPlayRequested(twoCoins(), 1);
        app.keyDown(Qt::Key_Right);
        QVERIFY(app.playUntil([&] { return app.game().session()->game().status() == Status::Won; }));
        QCOMPARE(onDisk(app, "platformer.coins").count, 0);
        QVERIFY(!app.window().findChild<AchievementToast*>());
    }

    void bomberCountsOnlyWhatPlayersDo()
    {
        const AppDriver app;
        Progress progress(app.folders());
        AchievementTracker tracker(progress, "bomber");
        ScriptedGame game;
        const Event blast = eventOf(EventType::Blast);
        tracker.observe(game.after({blast, blast, eventOf(EventType::Blast, emptySymbol, nobody)}));
        tracker.observe(game.after({blast, eventOf(EventType::Defeat, bomber::dragon, 1),
                                    eventOf(EventType::Defeat, bomber::dragon, nobody),
                                    eventOf(EventType::Defeat, bomber::bot), eventOf(EventType::Win)}));
        tracker.observe(ScriptedGame(true).after({eventOf(EventType::Win, emptySymbol, nobody)}));
        tracker.file();
        QCOMPARE(progress.achievement("bomber.chain").count, 2);
        QCOMPARE(progress.achievement("bomber.dragons").count, 1);
        QVERIFY(!progress.achievement("bomber.battle").earned);
        tracker.observe(ScriptedGame(true).after({blast, blast, blast, eventOf(EventType::Win)}));
        QVERIFY(onDisk(app, "bomber.chain").earned && onDisk(app, "bomber.battle").earned);
    }

    void applesAndLinesAreCountedOnce()
    {
        const AppDriver app;
        Progress progress(app.folders());
        ScriptedGame game;
        AchievementTracker snake(progress, "snake");
        snake.observe(game.after({eventOf(EventType::Pickup, U't'), eventOf(EventType::Pickup)}));
        for (const Symbol apple : {U'o', U'o', U'i'})
            snake.observe(game.after({eventOf(EventType::Pickup, apple)}));
        snake.file();
        QCOMPARE(progress.achievement("snake.apples").count, 4);
        QCOMPARE(progress.achievement("snake.all-apples").count, 3);

        LocalSession blocks = std::move(*LocalSession::start(
            levelOf("blocks", {"     ", "     "}, "{\"figures\": [[[1, 1], [1, 1]]]}"), &progress));
        for (const Buttons held : {Buttons(Button::Action), Buttons(), Buttons(Button::Action)})
            blocks.step({held});
        blocks.endAttempt();
        QCOMPARE(progress.achievement("blocks.lines").count, 4);
        QCOMPARE(progress.achievement("blocks.score").count, 4);
        QCOMPARE(progress.achievement("blocks.four-lines").count, 2);
    }

    void twoCopiesAddUpAndAFullDiskLosesNothing()
    {
        if (!FullDisk::isAvailable)
            QSKIP("This system has no file size limit");
        const AppDriver app;
        Progress first(app.folders());
        Progress second(app.folders());
        const QSignalSpy earned(&first, &Progress::achievementEarned);
        FullDisk::during([&] { first.addGains({{"sum", 10, 3}, {"once", 1, 1}}); });
        QVERIFY(first.achievement("once").earned);
        second.addGains({{"sum", 10, 4}});
        first.addGains({{"sum", 10, 1}});
        QCOMPARE(onDisk(app, "sum").count, 8);
        QVERIFY(onDisk(app, "once").earned);
        QCOMPARE(earned.size(), 1);
    }

    void storedAchievementsOpenWhole()
    {
        const AppDriver app;
        putSample(app);
        Progress progress(app.folders());
        progress.addGains({{"platformer.first-win", 1, 1}});
        QCOMPARE(progress.achievement("platformer.coins").count, 499);
        QVERIFY(progress.achievement("platformer.first-win").earned ==
                QDateTime({2026, 1, 2}, {3, 4, 5}, Qt::UTC));
        QCOMPARE(progress.gameRecord("snake").best->score, 31);
        QCOMPARE(progress.gameRecord("snake").bestInFreePlay->score, 27);
    }

    void wrongTypesLoseNothingElse()
    {
        for (const QByteArray value : {"7", "[1]", "null", "{\"snake\": \"x\"}",
                                       "{\"snake\": {\"count\": -4, \"earned\": 5, \"best\": []}}",
                                       "{\"snake\": {\"count\": 1e99, \"best\": {\"score\": \"9\"}}}"}) {
            const AppDriver app;
            putFile(app.folders().progressFile(),
                    "{\"version\": 1, \"levels\": {\"a\": {\"wins\": 2}}, \"games\": " + value +
                        ", \"achievements\": " + value + "}");
            Progress progress(app.folders());
            progress.reload();
            QVERIFY(!progress.gameRecord("snake").best);
            progress.addGains({{"snake", 10, 3}});
            progress.addRun({levelOf("snake", {}, "{}")}, Status::Lost, HighScore{6});
            QCOMPARE(onDisk(app, "snake").count, 3);
            QCOMPARE(progress.gameRecord("snake").best->score, 6);
            QCOMPARE(progress.record("a").wins, 2);
        }
    }

    void theToastLeavesTheGameAloneAndGoes()
    {
        AppDriver app;
        putSample(app);
        app.launch(Screen::Play, {twoCoins()});
        QVERIFY(!app.window().findChild<HomeScreen*>());
        app.keyDown(Qt::Key_Right);
        QVERIFY(app.playUntil([&] { return app.window().findChild<AchievementToast*>() != nullptr; }));
        const auto& toast = app.find<AchievementToast>();
        QVERIFY(toast.isVisible() && app.game().isRunning() && app.game().hasFocus());
        QVERIFY(app.game().session()->game().status() == Status::Playing);
        COMPARE_CONTAINS(toast.accessibleName(), "Deep Pockets");
        QVERIFY(onDisk(app, "platformer.coins").earned);
        app.key(Qt::Key_Escape);
        toast.findChild<QTimer*>()->start(0);
        QTRY_VERIFY(toast.isHidden());
        QVERIFY(!toast.findChild<QTimer*>()->isActive());
    }

    void theScreenShowsAchievementsAndRecords()
    {
        AppDriver app;
        putSample(app);
        LevelSchema own = twoCoins();
        own.properties.set("name", "Mine");
        putFile(app.folders().levels() + "/own.json", writePack({own}));
        Progress progress(app.folders());
        progress.addRun({own, 0, {scriptOf("90R")}}, Status::Won);
        progress.addRun({levelOf("snake", {}, "{\"speed\": 9}")}, Status::Lost, HighScore{29});
        app.launch();
        QVERIFY(!app.window().findChild<AchievementsScreen*>());
        app.clickButton("achievementsButton");
        COMPARE_CONTAINS(app.label("earnedCount"), "1 of ");
        app.key(Qt::Key_Right);
        app.key(Qt::Key_Right);
        COMPARE_CONTAINS(
            app.find<AchievementCards>().currentIndex().data(Qt::AccessibleDescriptionRole).toString(),
            "499 of 500");
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Down})
            app.key(key);
        QTRY_COMPARE(rowOf(app, "Mine"), QStringList({"0:01.50", "–"}));
        for (int section = 0; section < 3; ++section)
            app.key(Qt::Key_Down);
        QCOMPARE(rowOf(app, "Free Play"), QStringList({"–", "29"}));
        COMPARE_CONTAINS(app.label("sectionSummary"), "Best score 31");
        app.key(Qt::Key_Escape);
        QCOMPARE(app.page(), "HomeScreen");
    }

    void manyLevelsAreCountedButListedOnlyIfPlayed()
    {
        AppDriver app;
        LevelSchema own = twoCoins();
        own.properties.set("name", "Mine");
        putFile(app.folders().levels() + "/a.json", writePack(Pack(900, levelOf({"", "@ o", "xxx"}))));
        putFile(app.folders().levels() + "/b.json", writePack({own}));
        Progress(app.folders()).addRun({own, 0, {scriptOf("90R")}}, Status::Won);
        app.launch();
        app.clickButton("achievementsButton");
        app.key(Qt::Key_Down);
        COMPARE_CONTAINS(app.label("sectionSummary"), "still to read: 2");
        QTRY_COMPARE(app.label("sectionSummary"), "1 of 925 levels won");
        QCOMPARE(rowOf(app, "Mine"), QStringList({"0:01.50", "–"}));
        QVERIFY(app.find<RecordTable>().topLevelItemCount() < 600);
    }

    void aFileThatDoesNotOpenLeavesTheLevelList()
    {
        for (const char* name : {"missing.json", "missing.replay"}) {
            AppDriver app;
            app.answer("missing", "OK");
            app.launch({Screen::Play, app.path(name)});
            QCOMPARE(app.page(), "HomeScreen");
            QVERIFY(!app.find<LevelCards>().pack().levels.isEmpty());
        }
    }
};

TILECADE_SUITE(AchievementsTest)
#include "achievements_test.moc"
