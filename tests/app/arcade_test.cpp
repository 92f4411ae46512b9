#include "contract/registry.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

using namespace tilecade;
using namespace tilecade::test;

class ArcadeTest : public QObject {
    Q_OBJECT

    using Screen = WindowRequest::Screen;

    static const Game& stateOf(const AppDriver& app) { return app.game().session()->game(); }
    static LevelSchema shortWell() { return levelOf("blocks", QStringList(4, "        "), "{}"); }

    static void enterBlocks(const AppDriver& app)
    {
        for (const char* figure : {"figure0", "figure5", "figure1", "figure2"})
            app.clickButton(figure);
        app.key(Qt::Key_Return);
    }

    static void dropUntilTheEnd(const AppDriver& app)
    {
        QVERIFY(app.playUntil([&] {
            if (app.page() == "GameScreen" && stateOf(app).tick() % 4 == 0)
                app.key(Qt::Key_Space);
            return app.showsResult();
        }));
    }

private slots:
    void blocksStartsOnlyWithAGoodNameAndFourFigures()
    {
        AppDriver app;
        app.launch(Screen::Home, {shortWell()});
        app.trigger("setUpChosen");
        const auto whyNot = [&] {
            return app.find<QPushButton>("startBlocks").isEnabled() ? "ready" : app.label("reason");
        };
        COMPARE_CONTAINS(whyNot(), "your name");
        app.type("Ann b");
        enterBlocks(app);
        QCOMPARE(app.page(), "BlocksMenu");
        COMPARE_CONTAINS(whyNot(), "Latin letters");
        app.find<QLineEdit>("playerName").setText("Ann_b-1");
        QCOMPARE(whyNot(), "ready");
        app.clickButton("place0");
        QCOMPARE(whyNot(), "Pick 1 more figure.");
        app.clickButton("figure6");
        app.clickButton("figure3");
        app.clickButton("startBlocks");
        QCOMPARE(stateOf(app).avatar(0).variant, 6);
        QCOMPARE(stateOf(app).upcoming().last().variant, 7);
        QCOMPARE(app.label("player"), "Ann_b-1");
        QCOMPARE(app.label("score"), "0");
        QVERIFY(QTime::fromString(app.label("clock"), "hh:mm:ss").isValid());
    }

    void blocksStartsQuicklyWithoutANameOrFigures()
    {
        AppDriver app;
        app.launch(Screen::Play, {shortWell()});
        QCOMPARE(app.game().session()->level(), shortWell());
        app.clickButton("backToMenu");
        app.clickButton("figure0");
        app.clickButton("quickBlocks");
        QCOMPARE(app.game().session()->level(), shortWell());
        QVERIFY(app.game().isRunning());
    }

    void aDrawnSnakeLevelCanRespawnToo()
    {
        AppDriver app;
        app.launch(Screen::Home, {levelOf("snake", {"    ", ">@ox"}, "{speed: 1, specialApples: false}")});
        app.trigger("setUpChosen");
        app.find<QCheckBox>("respawnInLevels").click();
        app.clickButton("startSnake");
        QVERIFY(app.playUntil([&] { return app.game().session()->history().size() == 3; }));
        QVERIFY(!app.showsResult());
    }

    void aSmallSetMayRepeat()
    {
        AppDriver app;
        app.launch(Screen::Home, {levelOf("blocks", {"    ", "    "}, "{figures: [[[1]], [[1, 1]]]}")});
        app.trigger("setUpChosen");
        app.type("A");
        for (int pick = 0; pick < 4; ++pick)
            app.clickButton("figure1");
        QVERIFY(app.find<QPushButton>("startBlocks").isEnabled());
    }

    void aPauseStopsTheClockAndTheControls()
    {
        AppDriver app;
        app.launch(Screen::Home, {shortWell()});
        app.trigger("setUpChosen");
        app.type("Ann");
        enterBlocks(app);
        QVERIFY(app.playUntil([&] { return stateOf(app).tick() >= 130; }));
        app.key(Qt::Key_Escape);
        const quint64 paused = stateOf(app).checksum();
        app.key(Qt::Key_Left);
        QTest::qWait(100);
        QCOMPARE(stateOf(app).checksum(), paused);
        QVERIFY(app.label("played") >= "00:02");
        app.key(Qt::Key_Escape);
        QVERIFY(app.game().isRunning());
    }

    void theNameAndTheHighScoreAreKept()
    {
        AppDriver app;
        app.launch(Screen::Home, {shortWell()});
        app.trigger("setUpChosen");
        app.type("Ann");
        enterBlocks(app);
        dropUntilTheEnd(app);
        const int score = app.label("finalScore").toInt();
        QVERIFY(score >= 1); // The first figure fills a column by itself.
        QVERIFY(app.label("tally0") != "× 0");
        const Replay played = app.game().session()->run().replay();
        app.key(Qt::Key_Space);
        app.clickButton("watchLast");
        app.key(Qt::Key_Escape);
        QVERIFY(app.showsResult());
        app.clickButton("restart");
        QCOMPARE(app.game().session()->level(), played.level);

        app.launch({Screen::Home, app.path("pack.json")});
        app.trigger("setUpChosen");
        QCOMPARE(app.find<QPushButton>("startBlocks").text(), "Same again");
        QCOMPARE(app.find<QLineEdit>("playerName").text(), "Ann");
        Progress progress(app.folders());
        progress.reload();
        const HighScore best = progress.record(contentId(shortWell())).scores.value(0);
        QCOMPARE(best.name, "Ann");
        QCOMPARE(best.score, score);
        QCOMPARE(*progress.run(shortWell(), StoredRun::Best), played);
        app.key(Qt::Key_Return);
        QCOMPARE(app.game().session()->level(), played.level);
        COMPARE_CONTAINS(app.label("standing"), "Best " + QString::number(score));
        app.launch({Screen::Edit, app.path("pack.json")});
        app.key(Qt::Key_F5);
        COMPARE_CONTAINS(app.label("standing"), "Best " + QString::number(score));
    }

    void freePlayKeepsItsSettingsAndRespawns()
    {
        AppDriver app;
        app.launch({Screen::Home, arcadeFiles().first()});
        app.trigger("setUpChosen");
        QCOMPARE(app.find<QComboBox>("size").currentData(), 25);
        app.find<QComboBox>("size").setCurrentIndex(0);
        app.key(Qt::Key_Return);
        QCOMPARE(stateOf(app).board().size(), QSize(10, 10));
        const SymbolGrid firstWalls = stateOf(app).board();
        QVERIFY(app.playUntil([&] { return stateOf(app).board() != firstWalls; }));
        app.clickButton("backToMenu");
        app.find<QCheckBox>("respawn").click();

        app.launch({Screen::Play, arcadeFiles().first()});
        QCOMPARE(stateOf(app).board().size(), QSize(10, 10));
        QVERIFY(app.playUntil([&] { return app.showsResult(); }));
    }

    void snakeSteersBySwipeAndPausesOnSpace()
    {
        AppDriver app;
        app.launch(Screen::Play, {levelOf("snake", {"      ", "      ", ">@   o"}, "{speed: 1}")});
        QTest::mousePress(&app.game(), Qt::LeftButton, {}, {300, 300});
        QTest::mouseMove(&app.game(), {305, 200});
        QTest::mouseRelease(&app.game(), Qt::LeftButton, {}, {305, 200});
        QVERIFY(app.playUntil([&] { return stateOf(app).avatar(0).box.y() == 1; }));
        app.key(Qt::Key_Space);
        QVERIFY(!app.game().isRunning());
        app.key(Qt::Key_Space);
        QVERIFY(app.game().isRunning());
    }

    void theBestScoreLastsUntilTheMenu()
    {
        AppDriver app;
        app.launch(Screen::Play, {levelOf("snake", {"    ", ">@ox"}, "{speed: 1, specialApples: false}")});
        QVERIFY(app.playUntil([&] { return app.showsResult(); }));
        QCOMPARE(app.label("menuTitle"), "New high score!");
        app.clickButton("restart");
        COMPARE_CONTAINS(app.label("standing"), "Best 1");
        app.clickButton("backToMenu");
        app.clickButton("startSnake");
        COMPARE_CONTAINS(app.label("standing"), "Best 0");
    }
};

TILECADE_SUITE(ArcadeTest)
#include "arcade_test.moc"
