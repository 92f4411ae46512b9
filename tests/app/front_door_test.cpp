#include "contract/registry.h"
#include "home/game_tile.h"
#include "home/level_cards.h"
#include "home/poster.h"
#include "play/ready_card.h"
#include "play/touch_controls.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QLabel>
#include <QPushButton>

using namespace tilecade;
using namespace tilecade::test;

class FrontDoorTest : public QObject {
    Q_OBJECT

    using Screen = WindowRequest::Screen;

    static QStringList readyTexts(const AppDriver& app)
    {
        QStringList texts;
        if (const auto* card = app.game().findChild<ReadyCard*>()) {
            for (const QLabel* label : card->findChildren<QLabel*>())
                texts.append(label->text());
        }
        return texts;
    }
    static int tickOf(const AppDriver& app) { return app.game().session()->game().tick(); }
    static LevelSchema stroll(int length)
    {
        LevelSchema level = levelOf({"", "", "@" + QString(length, u' ') + "o", "xxxxxxxxxx"});
        level.setOption("par", 5);
        return level;
    }

private slots:
    void theGamesHaveOneOrderAndEachTileStartsItsGame()
    {
        AppDriver app;
        app.actAsNewUser();
        app.launch();
        QStringList order;
        for (const GameTile* tile : app.window().findChildren<GameTile*>())
            order.append(tile->kind().id);
        QCOMPARE(order, QStringList({"platformer", "adventure", "bomber", "snake", "blocks"}));
        QStringList orderOfPacks;
        for (const BuiltInPack& pack : builtInPacks())
            orderOfPacks.append(packAt(pack.path).first().game());
        orderOfPacks.removeDuplicates();
        QCOMPARE(orderOfPacks, order);

        for (const QString& game : std::as_const(order)) {
            QCOMPARE(app.page(), "FrontDoor");
            app.clickButton("tile-" + game);
            QCOMPARE(app.game().session()->kind().id, game);
            QVERIFY(readyTexts(app).contains("You") && !app.game().isRunning());
            app.key(Qt::Key_Escape);
            app.clickButton("leave");
            app.key(Qt::Key_Escape);
        }
    }

    void everyGameHasAPosterOfItsOwn()
    {
        QList<QImage> posters;
        for (const GameKind* kind : gameKinds()) {
            const QImage poster = renderPoster(*kind, ArtStyle::Illustrated, {180, 240});
            QVERIFY(poster.size() == QSize(180, 240) && !posters.contains(poster));
            posters.append(poster);
        }
    }

    void theArrowsReachATileThatGoesOnWhereItsGameWasLeft()
    {
        AppDriver app;
        app.actAsNewUser();
        app.launch();
        app.clickButton("levels-bomber");
        app.key(Qt::Key_Right);
        app.key(Qt::Key_Return);
        const QString played = app.game().session()->level().name();
        QCOMPARE(played, builtInPack("bomber").at(1).name());

        app.launch();
        for (const Qt::Key key :
             {Qt::Key_Up, Qt::Key_Up, Qt::Key_Left, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            app.key(key);
        QCOMPARE(app.game().session()->level().name(), played);
    }

    void aClickSelectsACardAndASecondPlaysIt()
    {
        AppDriver app;
        app.launch();
        auto& cards = app.find<LevelCards>();
        const QPoint second = cards.visualRect(cards.model()->index(1, 0)).center();
        QTest::mouseClick(cards.viewport(), Qt::LeftButton, {}, second);
        QVERIFY(app.page() == "HomeScreen" && cards.currentIndex().row() == 1);
        QTest::mouseClick(cards.viewport(), Qt::LeftButton, {}, second);
        QCOMPARE(app.page(), "GameScreen");
    }

    void theReadyCardNamesTheRealKeysAndACountdownFollows()
    {
        AppDriver app;
        app.actAsNewUser();
        app.launch();
        KeyBindings keys;
        keys.setKey(KeyBindings::slotOf(0, 4), Qt::Key_B);
        app.window().settings().setKeyBindings(keys);
        app.clickButton("tile-bomber");
        const QStringList texts = readyTexts(app);
        QCOMPARE(texts.value(texts.indexOf("Drop a bomb") - 1), "B");

        app.key(Qt::Key_B);
        QVERIFY(readyTexts(app).isEmpty());
        QStringList counted;
        QVERIFY(app.playUntil([&] {
            app.game().present();
            if (app.find<QLabel>("countdown").isVisible())
                counted.append(app.label("countdown"));
            return tickOf(app) == 1;
        }));
        counted.removeDuplicates();
        QCOMPARE(counted, QStringList({"3", "2", "1"}));
        QCOMPARE(app.game().session()->run().replay().inputsAt(0).front(), Buttons());
    }

    void aWinShowsItsMedalAndRecordAndNextGoesStraightOn()
    {
        AppDriver app;
        app.actAsNewUser();
        app.launch(Screen::Play, {stroll(3), stroll(4)});
        app.keyDown(Qt::Key_Right);
        QVERIFY(app.playUntil([&] { return app.showsResult(); }));
        app.keyUp(Qt::Key_Right);
        QCOMPARE(app.find<QLabel>("finalMedal").accessibleName(), "gold");
        QCOMPARE(app.label("finalRecord"), app.label("finalTime"));
        COMPARE_CONTAINS(app.label("menuText"), "A new record!");
        QVERIFY(app.find<QPushButton>("restart").isVisible() &&
                app.find<QPushButton>("shareLevel").isVisible());
        app.key(Qt::Key_Return);
        QVERIFY(app.game().session()->level() == stroll(4) && app.game().isRunning());
    }

    void aMatchShowsItsScoreBetweenRoundsAndAtTheEnd()
    {
        AppDriver app;
        app.actAsNewUser();
        app.launch(Screen::Play, {levelOf("bomber", {"@xb"}, "{}")});
        app.key(Qt::Key_Return);
        QStringList rounds;
        QVERIFY(app.playUntil([&] {
            if (app.game().session()->game().roundTicks() == 1)
                app.key(Qt::Key_Space);
            app.game().present();
            if (const auto* headline = app.game().findChild<QLabel*>("roundHeadline"))
                rounds.append(headline->text());
            return app.showsResult();
        }));
        rounds.removeDuplicates();
        QCOMPARE(rounds, QStringList({"Round 1: Bot", "Round 2: Bot"}));
        QCOMPARE(app.label("menuTitle"), "The bot wins");
    }

    void aTouchBringsUpTheControlsAndAKeyPutsThemAway()
    {
        AppDriver app;
        app.launch(Screen::Play, {stroll(8)});
        app.key(Qt::Key_Left);
        app.game().present();
        QVERIFY(app.find<Joystick>().isHidden());
        const QPointingDevice screen("screen", 7, QInputDevice::DeviceType::TouchScreen,
                                     QPointingDevice::PointerType::Finger, QInputDevice::Capability::Position,
                                     5, 0);
        const auto touch = [&] {
            QMouseEvent press(QEvent::MouseButtonPress, {600, 600}, {600, 600}, Qt::LeftButton,
                              Qt::LeftButton, {}, &screen);
            QCoreApplication::sendEvent(&app.game(), &press);
        };
        touch();
        QVERIFY(app.find<Joystick>().isVisible() && app.game().isRunning());
        QVERIFY(app.playUntil([&] { return tickOf(app) > 30; }));
        QTest::mouseClick(&app.find<ActionPad>(), Qt::LeftButton);
        QVERIFY(app.playUntil([&] { return app.game().session()->game().avatar(0).pose == Pose::Jump; }));
        app.key(Qt::Key_Left);
        app.game().present();
        QVERIFY(app.find<Joystick>().isHidden());

        app.window().settings().setTouchControls(TouchControls::Never);
        touch();
        QVERIFY(app.find<Joystick>().isHidden());
    }
};

TILECADE_SUITE(FrontDoorTest)
#include "front_door_test.moc"
