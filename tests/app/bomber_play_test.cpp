#include "bomber/bomber_game.h"
#include "play/touch_controls.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

using namespace tilecade;
using namespace tilecade::test;

class BomberPlayTest : public QObject {
    Q_OBJECT

    using Screen = WindowRequest::Screen;

    static const BomberGame& stateOf(const AppDriver& app)
    {
        return static_cast<const BomberGame&>(app.game().session()->game());
    }
    static bool isWaiting(const AppDriver& app) { return !app.game().isRunning(); }

private slots:
    void aKeyHeldFromTheGameLeavesTheMenuAlone()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Play, builtInPack("bomber"));
        app.key(Qt::Key_P);
        const QWidget* first = app.window().focusWidget();
        QKeyEvent repeat(QEvent::KeyPress, Qt::Key_Down, {}, {}, true);
        QCoreApplication::sendEvent(app.window().focusWidget(), &repeat);
        QCOMPARE(app.window().focusWidget(), first);
        app.key(Qt::Key_Down);
        QVERIFY(app.window().focusWidget() != first);
    }

    void pPausesAndEscAfterALossStartsOver()
    {
        AppDriver app;
        app.launch(Screen::Play, {levelOf("bomber", {}, "{size: 7, dragons: 1}")});
        QCOMPARE(app.label("arenaCounter"), "Dragons  1");
        app.key(Qt::Key_P);
        QCOMPARE(app.label("menuTitle"), "Paused");
        app.key(Qt::Key_P);
        app.key(Qt::Key_Space);
        QVERIFY(app.playUntil([&] { return isWaiting(app); }));
        QCOMPARE(app.label("menuTitle"), "Level lost");
        QCOMPARE(app.find<QPushButton>("restart").text(), "Again");
        app.key(Qt::Key_Space);
        QVERIFY(isWaiting(app));
        QTest::mouseClick(app.window().windowHandle(), Qt::LeftButton, {}, {100, 400});
        app.key(Qt::Key_Escape);
        QVERIFY(!isWaiting(app));
        QCOMPARE(stateOf(app).status(), Status::Playing);
    }

    void twoFingersWorkTheJoystickAndTheBomb()
    {
        AppDriver app;
        app.launch(Screen::Play, {levelOf("bomber", {"@    D", " xxxxx"}, "{}")});
        app.window().settings().setTouchControls(TouchControls::Always);
        app.game().present();
        QCoreApplication::processEvents();
        auto& joystick = app.find<Joystick>();
        auto& pad = app.find<ActionPad>();
        QPointingDevice* screen = QTest::createTouchDevice();
        screen->setParent(qApp);
        QTest::touchEvent(&app.window(), screen).press(0, {150, 82}, &joystick);
        QVERIFY(app.playUntil([&] { return stateOf(app).report()["x"] == 1; }));
        QTest::touchEvent(&app.window(), screen).stationary(0).press(1, pad.rect().center(), &pad);
        QVERIFY(app.playUntil([&] { return stateOf(app).report()["x"] == 4; }));
        QCOMPARE(stateOf(app).field().bombs().size(), 1);
        QTest::touchEvent(&app.window(), screen).release(0, {150, 82}, &joystick).release(1, {}, &pad);
        QCOMPARE(joystick.held() | pad.held(), Buttons());

        QTest::mousePress(&joystick, Qt::LeftButton, {}, {10, 82});
        QCOMPARE(joystick.held(), Button::Left);
        QTest::mouseRelease(&joystick, Qt::LeftButton);
        QCOMPARE(joystick.held(), Buttons());
    }

    void twoPlayersBattleOnOneKeyboard()
    {
        AppDriver app;
        app.launch(Screen::Home, {levelOf("bomber", {"@  &", "x  x", "&  &"}, "{bots: 3}")});
        app.trigger("setUpChosen");
        QCOMPARE(app.page(), "BattleMenu");
        app.find<QComboBox>("players").setFocus();
        app.key(Qt::Key_Right);
        QCOMPARE(app.find<QComboBox>("bots").currentText(), "2");
        app.find<QComboBox>("bots").setFocus();
        app.key(Qt::Key_Home);
        app.clickButton("startParty");
        QCOMPARE(stateOf(app).snapshot().toStrings(), QStringList({"@  &", "x  x", "    "}));
        app.key(Qt::Key_A);
        app.key(Qt::Key_Space);
        QVERIFY(app.playUntil([&] { return isWaiting(app); }));
        QCOMPARE(stateOf(app).snapshot().toStrings().first(), "  & ");
        QCOMPARE(app.label("menuTitle"), "Player 2 wins!");
        app.clickButton("watchLast");
        QVERIFY(app.playUntil([&] { return stateOf(app).winner() == 1; }));
    }

    void theEditorGeneratesAFieldToPaintOn()
    {
        AppDriver app;
        app.launch(Screen::Edit, {levelOf("bomber", {}, "{size: 7, dragons: 2}")});
        app.trigger("generate");
        QCOMPARE(app.document().rows().findAll(bomber::dragon).size(), 2);
        app.key(Qt::Key_4);
        app.click({1, 1});
        QCOMPARE(app.document().rows().findAll(bomber::door), QList<QPoint>{QPoint(1, 1)});
        QTRY_COMPARE_WITH_TIMEOUT(app.label("verdict"), "Can be won", 60000);

        const QStringList painted = app.rows();
        app.find<QSpinBox>("dragons").setValue(99);
        app.trigger("generate");
        QCOMPARE(app.rows(), painted);
        app.trigger("generateEachTime");
        QTRY_COMPARE(app.label("verdict"), "Cannot be won");
        COMPARE_CONTAINS(app.label("verdictDetail"), "do not fit");
        app.document().undoStack().undo();
        QCOMPARE(app.rows(), painted);
    }
};

TILECADE_SUITE(BomberPlayTest)
#include "bomber_play_test.moc"
