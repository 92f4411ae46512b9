#include "contract/registry.h"
#include "home/level_cards.h"
#include "play/game_view.h"
#include "replay/replay_file.h"
#include "schema/pack_writer.h"
#include "solver/analysis.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"
#include "ui/button_display.h"

#include <QLabel>
#include <QSlider>

using namespace tilecade;
using namespace tilecade::test;

class PlayTest : public QObject {
    Q_OBJECT

    using Screen = WindowRequest::Screen;

    static LevelSchema stroll(int length = 12)
    {
        const QString air(length, u' ');
        return levelOf({air, air, air, QString(air).replace(1, 1, "@").replace(length - 2, 1, "o"),
                        "!" + QString(length - 1, u'x')});
    }

    static const Game& stateOf(const AppDriver& app) { return app.game().session()->game(); }

    static LevelRecord recordOf(const AppDriver& app, const LevelSchema& level)
    {
        Progress progress(app.folders());
        progress.reload();
        return progress.record(contentId(level));
    }

    static bool win(const AppDriver& app)
    {
        app.keyDown(Qt::Key_Right);
        return app.playUntil([&] { return stateOf(app).status() == Status::Won; });
    }

private slots:
    void aWinGoesOnPastBrokenLevelsToVictory()
    {
        AppDriver app;
        app.launch(Screen::Play, {stroll(), levelOf({"no player"}), stroll(14)});
        QVERIFY(win(app));
        COMPARE_CONTAINS(app.label("news"), "New best");
        QVERIFY(app.playUntil([&] { return app.game().session()->level() == stroll(14); }));
        QVERIFY(app.playUntil([&] { return app.page() == "VictoryScreen"; }));
        COMPARE_CONTAINS(app.label("victorySummary"), "1 level still to win");
        QVERIFY(!app.game().isRunning());
    }

    void aLossRestartsAndCounts()
    {
        AppDriver app;
        app.launch(Screen::Play, {stroll()});
        app.keyDown(Qt::Key_A);
        QVERIFY(app.playUntil([&] { return stateOf(app).status() == Status::Lost; }));
        app.keyUp(Qt::Key_A);
        QVERIFY(app.playUntil([&] { return stateOf(app).tick() == 0; }));
        QCOMPARE(app.label("deaths"), "1");
        QCOMPARE(app.label("counter"), "1 left");
        QCOMPARE(recordOf(app, stroll()).deaths, 1);
        app.game().step();
        app.key(Qt::Key_R);
        QCOMPARE(app.label("time"), "0:00.0");
    }

    void aTapBetweenTicksJumps()
    {
        AppDriver app;
        app.launch(Screen::Play, {stroll()});
        app.key(Qt::Key_Space);
        QVERIFY(app.playUntil([&] { return stateOf(app).avatar(0).pose == Pose::Jump; }));
    }

    void losingFocusPausesAndReleasesTheKeys()
    {
        AppDriver app;
        app.launch(Screen::Play, {stroll(60)});
        app.keyDown(Qt::Key_Right);
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_VERIFY(!app.game().isRunning());
        QCOMPARE(app.label("menuTitle"), "Paused");
        for (const QTimer* timer : app.window().findChildren<QTimer*>())
            QVERIFY(!timer->isActive());
        const double x = stateOf(app).avatar(0).box.x();
        app.key(Qt::Key_Return);
        QVERIFY(app.game().isRunning());
        app.game().step();
        QCOMPARE(stateOf(app).avatar(0).box.x(), x);
    }

    void thePauseMenuWorksByKeys()
    {
        AppDriver app;
        app.launch(Screen::Play, {stroll(), stroll(14)});
        app.key(Qt::Key_Escape);
        app.key(Qt::Key_Down);
        app.key(Qt::Key_Down);
        app.key(Qt::Key_Return);
        QCOMPARE(app.game().session()->level(), stroll(14));
        app.key(Qt::Key_P);
        app.key(Qt::Key_Up);
        app.key(Qt::Key_Space);
        QCOMPARE(app.page(), "HomeScreen");
    }

    void progressFollowsALevelThroughReordering()
    {
        AppDriver app;
        app.launch(Screen::Play, {stroll(), stroll(14)});
        QVERIFY(win(app));
        QVERIFY(app.playUntil([&] { return app.game().session()->level() == stroll(14); }));
        LevelSchema renamed = stroll();
        renamed.properties.set("name", "<b>Bold</b>");
        putFile(app.path("pack.json"), writePack({stroll(14), stroll(16), renamed}));
        app.launch();
        QCOMPARE(app.label("packSummary"), "1 of 3 levels won");
        const QModelIndex card = app.find<LevelCards>().model()->index(2, 0);
        COMPARE_CONTAINS(card.data(Qt::AccessibleDescriptionRole).toString(), "Best 0:0");
        COMPARE_CONTAINS(card.data(Qt::ToolTipRole).toString(), "&lt;b&gt;Bold");
        app.clickButton("continue");
        QCOMPARE(app.game().session()->level(), stroll(14));
        for (const QLabel* label : app.window().findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
    }

    void theGhostRunsTheBestRunAndCanBeHidden()
    {
        AppDriver app;
        app.launch(Screen::Play, {stroll()});
        QVERIFY(!app.game().session()->ghost());
        QVERIFY(win(app));
        app.keyUp(Qt::Key_Right);
        app.key(Qt::Key_R);
        QVERIFY(app.playUntil([&] { return app.game().session()->ghost()->avatar(0).box.x() > 4; }));
        QCOMPARE(stateOf(app).avatar(0).box.x(), 1.0);
        app.key(Qt::Key_P);
        const QImage withGhost = app.find<GameView>().grab().toImage();
        app.clickButton("ghost");
        QVERIFY(app.find<GameView>().grab().toImage() != withGhost);
        QVERIFY(!Settings(app.folders().settingsFile()).showsGhost());
    }

    void showMeHowCanBeTakenOverButSetsNoRecord()
    {
        AppDriver app;
        app.launch(Screen::Play, {stroll(30)});
        app.key(Qt::Key_Escape);
        app.clickButton("showHow");
        QTRY_VERIFY_WITH_TIMEOUT(app.game().session()->isWatching(), 60000);
        app.key(Qt::Key_Space);
        QVERIFY(!app.game().isRunning());
        app.find<QSlider>("replaySeek").setValue(100);
        app.key(Qt::Key_Left);
        QCOMPARE(stateOf(app).tick(), 40);
        app.key(Qt::Key_T);
        QVERIFY(!app.game().session()->isWatching());
        QCOMPARE(stateOf(app).tick(), 40);
        QVERIFY(win(app));
        COMPARE_CONTAINS(app.label("news"), "no record");
        QVERIFY(!recordOf(app, stroll(30)).bestTicks);
    }

    void showMeHowPlaysTheGentlestRouteWithItsButtons()
    {
        AppDriver app;
        const LevelSchema level = levelOf({"            ", "            ", "            ", "            ",
                                           "            ", "@         o ", "xxxxx!!xxxxx"});
        app.launch(Screen::Play, {level});
        app.key(Qt::Key_Escape);
        app.clickButton("showHow");
        QTRY_VERIFY_WITH_TIMEOUT(app.game().session()->isWatching(), 60000);
        const Replay shown = app.game().session()->run().replay();
        const Analysis analysis = analyzeLevel(level, {.questions = Question::Gentlest});
        QVERIFY(analysis.gentlest && shown.scripts == analysis.gentlest->route.scripts);
        app.key(Qt::Key_Space);
        const auto& caps = dynamic_cast<ButtonDisplay&>(app.find<QWidget>("heldButtons"));
        QTRY_VERIFY(caps.isVisible()); // A layout shows a new widget in the next turn of the loop.
        QVERIFY(!caps.shownButtons().testFlag(Button::Action));
        for (const InputScript::Hold& hold : shown.scripts.first().holds()) {
            app.find<QSlider>("replaySeek").setValue(hold.end);
            QTRY_VERIFY(!app.game().session()->isSeeking());
            QVERIFY(caps.buttons() == hold.buttons);
        }
        app.key(Qt::Key_Escape);
        QVERIFY(!app.game().findChild<QWidget*>("heldButtons"));
    }

    void aLongSeekShowsProgressAndFollowsTheSlider()
    {
        AppDriver app;
        const Replay replay{stroll(), 0, {scriptOf("9999990- 10R")}};
        putFile(app.path("long.replay"), writeReplay(replay));
        app.launch({Screen::Home, app.path("long.replay")});
        app.key(Qt::Key_Space);
        auto& slider = app.find<QSlider>("replaySeek");
        slider.setValue(replay.ticks());
        QVERIFY(app.find<QWidget>("waitingProgress").isVisible());
        app.key(Qt::Key_Left);
        QCOMPARE(slider.value(), replay.ticks() - ticksPerSecond);
        slider.setValue(1'000'000);
        app.key(Qt::Key_T);
        QTRY_VERIFY_WITH_TIMEOUT(!app.game().session()->isWatching(), 60000);
        QCOMPARE(stateOf(app).tick(), 1'000'000);
        QVERIFY(!app.find<QWidget>("waitingProgress").isVisible());

        app.window().openFile(app.path("long.replay"));
        slider.setValue(replay.ticks());
        app.key(Qt::Key_Escape);
        QCOMPARE(app.page(), "HomeScreen");
        QVERIFY(!app.game().session()->isSeeking());
    }

    void aLongGhostCatchesUpWithATakeOver()
    {
        const AppDriver app;
        Progress progress(app.folders());
        const Replay best{stroll(), 0, {scriptOf("2000000- 100R")}};
        progress.addRun(best, Status::Won);
        LocalSession session = std::move(*LocalSession::start(stroll(), &progress));
        QVERIFY(session.watch(best));
        session.seek(1'900'000);
        QTRY_VERIFY_WITH_TIMEOUT(!session.isSeeking(), 60000);
        session.takeOver();
        QVERIFY(!session.ghost());
        session.step({});
        QTRY_VERIFY_WITH_TIMEOUT(session.ghost(), 60000);
        QCOMPARE(session.ghost()->tick(), 1'900'001);
    }

    void aRunIsSavedAndOpenedAsAFile()
    {
        AppDriver app;
        app.launch(Screen::Play, {stroll()});
        QVERIFY(win(app));
        const Replay played = app.game().session()->run().replay();
        app.launch({Screen::Home, app.path("pack.json")});
        app.key(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(app.game().session()->run().replay(), played);
        app.chooseFile(app.path("mine"));
        app.clickButton("saveReplay");
        app.key(Qt::Key_Escape);
        QCOMPARE(app.page(), "HomeScreen");

        app.window().openFile(app.path("mine.replay"));
        QVERIFY(app.playUntil([&] { return stateOf(app).isFinished(); }));
        QCOMPARE(stateOf(app).status(), Status::Won);
        QCOMPARE(recordOf(app, stroll()).wins, 1);
        putFile(app.path("cut.replay"), writeReplay(played).first(40));
        app.answer("cut.replay: line", "OK");
        app.window().openFile(app.path("cut.replay"));
    }

    void aBrokenLevelOffersTheEditor()
    {
        AppDriver app;
        app.launch(Screen::Home, {levelOf({" ", "@"})});
        app.answer("no coin", "Edit It");
        app.key(Qt::Key_Return);
        QCOMPARE(app.page(), "EditorWindow");
    }
};

TILECADE_SUITE(PlayTest)
#include "play_test.moc"
