#include "play/stage.h"
#include "replay/replay_file.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QComboBox>
#include <QLabel>

using namespace tilecade;
using namespace tilecade::test;

class AdventurePlayTest : public QObject {
    Q_OBJECT

    using Screen = WindowRequest::Screen;

    static const Game& stateOf(const AppDriver& app) { return app.game().session()->game(); }
    static LevelSchema road(const QByteArray& options = "{}")
    {
        return levelOf("adventure", {"", "", "@ &" + QString(70, u' ') + "E", QString(74, u'x')}, options);
    }

private slots:
    void twoShareTheKeyboardAndTheScreenSplitsWhenTheyPart()
    {
        AppDriver app;
        app.launch(Screen::Home, {road()});
        app.trigger("setUpChosen");
        QCOMPARE(app.page(), "AdventureMenu");
        for (const char* list : {"players", "helperForm"}) {
            app.find<QComboBox>(list).setFocus();
            app.key(Qt::Key_Right);
        }
        app.clickButton("startParty");
        QCOMPARE(stateOf(app).avatar(1).box.width(), 0.9);
        QTRY_COMPARE(app.find<Stage>().size(), app.window().size());
        app.keyDown(Qt::Key_D);
        QVERIFY(app.playUntil([&] { return stateOf(app).avatar(1).box.x() > 30; }));
        app.keyUp(Qt::Key_D);
        QCOMPARE(stateOf(app).avatar(0).box.x(), 0.1);
        QTRY_VERIFY(app.find<Stage>().isSplit());
        app.keyDown(Qt::Key_Right);
        QVERIFY(app.playUntil([&] { return stateOf(app).avatar(0).box.x() > 28; }));
        QTRY_VERIFY(!app.find<Stage>().isSplit());
    }

    void aWinGoesStraightOnAndAHelperJoinsWhereOneIsNeeded()
    {
        AppDriver app;
        app.launch(Screen::Play, {road(), road("{lives: 7}"), road("{needsHelper: true}")});
        app.keyDown(Qt::Key_Right);
        QVERIFY(app.playUntil([&] { return stateOf(app).report()["lives"] == 7; }));
        app.keyDown(Qt::Key_Right);
        QVERIFY(app.playUntil([&] { return stateOf(app).players() == 2; }));
        QCOMPARE(app.page(), "GameScreen");
    }

    void theWinMessageStaysIntoTheNextLevel()
    {
        AppDriver app;
        app.launch(Screen::Play, {road(), road("{lives: 7}")});
        app.keyDown(Qt::Key_Right);
        QVERIFY(app.playUntil([&] { return stateOf(app).report()["lives"] == 7; }));
        QVERIFY(app.find<QLabel>("news").isVisible());
        COMPARE_CONTAINS(app.label("news"), "New best");
        app.keyDown(Qt::Key_Right);
        QVERIFY(app.playUntil([&] { return app.page() == "VictoryScreen"; }));
        QCOMPARE(app.label("news"), "");
    }

    void theLastLifeEndsInGameOver()
    {
        AppDriver app;
        app.launch(Screen::Play, {levelOf("adventure", {"", "", "@      E", "x!!!!!xx"}, "{lives: 2}")});
        app.keyDown(Qt::Key_Right);
        QVERIFY(app.playUntil([&] { return !app.game().isRunning(); }));
        QCOMPARE(app.label("menuTitle"), "Game over");
        for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) { // The key repeats.
            QKeyEvent event(type, Qt::Key_Right, Qt::NoModifier);
            event.setTimestamp(1000);
            QCoreApplication::sendEvent(app.window().focusWidget(), &event);
        }
        QCOMPARE(app.window().focusWidget()->objectName(), "restart");
        app.key(Qt::Key_Return);
        QCOMPARE(stateOf(app).report()["lives"], 2);
    }

    void afterATakeOverPlayerTwoFollowsTheReplayUntilTheirKey()
    {
        AppDriver app;
        putFile(app.path("two.replay"), writeReplay({road(), 0, {scriptOf("400-"), scriptOf("400R")}}));
        app.launch({Screen::Home, app.path("two.replay")});
        app.key(Qt::Key_T);
        app.key(Qt::Key_Down);
        QVERIFY(app.playUntil([&] { return stateOf(app).avatar(1).box.x() > 20; }));
        app.key(Qt::Key_A);
        QVERIFY(app.playUntil([&] { return stateOf(app).tick() > 400; }));
        QVERIFY(stateOf(app).avatar(1).box.x() < 22);
    }

    void playerTwoStaysInTheGameThroughShowMeHow()
    {
        AppDriver app;
        app.launch(Screen::Edit, {road()});
        app.key(Qt::Key_F5, Qt::ControlModifier);
        app.key(Qt::Key_P);
        app.clickButton("showHow");
        QTRY_VERIFY_WITH_TIMEOUT(app.game().session()->isWatching(), 60000);
        QCOMPARE(app.game().findChildren<QWidget*>("heldButtons").size(), 2);
        app.key(Qt::Key_T);
        QVERIFY(app.game().session()->isAssisted());
        QCOMPARE(stateOf(app).players(), 2);
    }

    void playerTwoIsBackAfterASoloReplayWasTakenOver()
    {
        LocalSession session = std::move(*LocalSession::start(road(), nullptr, {}, 2));
        QVERIFY(session.watch({road(), 0, {scriptOf("60R")}}));
        session.takeOver();
        session.restart();
        QCOMPARE(session.game().players(), 2);
    }

    void theEditorTestPlaysWithOneOrTwo()
    {
        AppDriver app;
        app.launch(Screen::Edit, {road()});
        for (const int players : {1, 2}) {
            app.key(Qt::Key_F5, players == 2 ? Qt::ControlModifier : Qt::NoModifier);
            QCOMPARE(stateOf(app).players(), players);
            app.key(Qt::Key_Escape);
        }
    }
};

TILECADE_SUITE(AdventurePlayTest)
#include "adventure_play_test.moc"
