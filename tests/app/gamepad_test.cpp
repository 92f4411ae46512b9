#include "bomber/bomber_game.h"
#include "gamepad/gamepads.h"
#include "gamepad/menu_navigation.h"
#include "gamepad/stick.h"
#include "support/app_driver.h"
#include "support/background_process.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/virtual_pad.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>

using namespace tilecade;
using namespace tilecade::test;

namespace {

constexpr auto south = SDL_CONTROLLER_BUTTON_A;
constexpr auto east = SDL_CONTROLLER_BUTTON_B;
constexpr auto west = SDL_CONTROLLER_BUTTON_X;
constexpr auto start = SDL_CONTROLLER_BUTTON_START;
constexpr auto shoulder = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER;
constexpr auto padUp = SDL_CONTROLLER_BUTTON_DPAD_UP;
constexpr auto padDown = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
constexpr auto padLeft = SDL_CONTROLLER_BUTTON_DPAD_LEFT;
constexpr auto padRight = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;

} // namespace

class GamepadTest : public QObject {
    Q_OBJECT

    using Screen = WindowRequest::Screen;

    static QStringList roadRows(const QString& players, QChar goal)
    {
        return {"", "", "", "", "", players.leftJustified(299) + goal, QString(300, u'x')};
    }
    static LevelSchema road() { return levelOf(roadRows("@", u'o')); }
    static bool jumps(const PadApp& app)
    {
        bool isAloft = false;
        for (int tick = 0; tick < 5; ++tick) {
            app.runTicks(1);
            isAloft = isAloft || app.state().avatar(0).box.bottom() < 5.9;
        }
        return isAloft;
    }

    QTemporaryDir m_busFolder;
    std::optional<BackgroundProcess> m_bus;

private slots:
    /// Playing with a pad talks to the session bus, which must not be the user's.
    void initTestCase()
    {
        const QByteArray address = "unix:path=" + QFile::encodeName(m_busFolder.filePath("bus"));
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        m_bus.emplace("dbus-daemon", QStringList{"--session", "--print-address", "--address=" + address});
        m_bus->waitForReadyRead();
    }

    void theScreenSaverIsInhibitedOnlyWhileAPadPlays()
    {
        BackgroundProcess saver(QCoreApplication::applicationDirPath() + "/fake_screen_saver", {});
        if (m_bus->state() != QProcess::Running || !saver.waitForStarted())
            QSKIP("This needs D-Bus");
        QTRY_COMPARE(saver.output(), "0"); // A digit for each change: how many inhibitions there are.
        const PadApp app(Screen::Home, {road()});
        std::optional<VirtualPad> pad(std::in_place, app, 0);
        pad->tap(south);
        QCOMPARE(app.page(), "GameScreen");
        app.key(Qt::Key_Right);
        QTest::qWait(300);
        QCOMPARE(saver.output(), "0");

        pad->tap(padRight);
        QTRY_COMPARE(saver.output(), "01");
        pad->tap(south);
        pad->tap(start);
        QTRY_COMPARE(saver.output(), "010");
        pad->tap(start);
        pad->lean(1, 0);
        QTRY_COMPARE(saver.output(), "0101");
        {
            QWindow stranger;
            stranger.show();
            stranger.requestActivate();
            QTRY_COMPARE(saver.output(), "01010");
        }
        app.window().activateWindow();
        QTRY_VERIFY(app.pads().isPolling());
        pad->settle();
        pad->tap(start);
        QTRY_COMPARE(saver.output(), "010101");
        pad.reset();
        QTRY_COMPARE(saver.output(), "0101010");
    }

    void aStickHasADeadZoneAndKeepsItsDirection()
    {
        QCOMPARE(leaningOf({0.4, 0}, PadButton::None), PadButton::None);
        QCOMPARE(leaningOf({0.5, 0}, PadButton::None), PadButton::Right);
        QCOMPARE(leaningOf({0.4, 0}, PadButton::Right), PadButton::Right);
        QCOMPARE(leaningOf({0.2, 0}, PadButton::Right), PadButton::None);
        QCOMPARE(leaningOf({0.65, -0.75}, PadButton::Right), PadButton::Right);
        QCOMPARE(leaningOf({0.5, -0.85}, PadButton::Right), PadButton::Up);
    }

    void aPadPlaysThePlatformerAndPollingEndsWithIt()
    {
        const PadApp app(Screen::Home, {road()});
        QVERIFY(!app.pads().isPolling());
        {
            const VirtualPad pad(app, 0);
            pad.set(south, true);
            QCOMPARE(app.page(), "GameScreen");
            app.runTicks(20);
            QVERIFY(!jumps(app)); // That press was the menu's.
            pad.set(south, false);
            pad.lean(0.6, -0.8);
            QVERIFY(!jumps(app));
            QVERIFY(app.playUntil([&] { return app.xOf(0) > 3; }));
            pad.set(south, true);
            QVERIFY(jumps(app));
            pad.tap(start);
            QCOMPARE(app.label("menuTitle"), "Paused");
            pad.tap(start);
            QVERIFY(app.playUntil([&] { return app.xOf(0) > 30; })); // The stick still leans.
        }
        app.runTicks(60);
        const double x = app.xOf(0);
        app.runTicks(30);
        QCOMPARE(app.xOf(0), x);
        QTRY_VERIFY_WITH_TIMEOUT(!app.pads().isPolling(), 30000);
    }

    void inBomberTheStickPointsUpAndTheSouthButtonPlacesABomb()
    {
        const PadApp app(Screen::Play, {levelOf("bomber", {"    D", " xxxx", "@xxxx"}, "{}")});
        const VirtualPad pad(app, 0);
        const auto& game = static_cast<const BomberGame&>(app.state());
        pad.lean(0, -1);
        QVERIFY(app.playUntil([&] { return game.report()["y"] == 0; }));
        pad.tap(south);
        QVERIFY(app.playUntil([&] { return game.field().bombs().size() == 1; }));
    }

    void padsKeepTheirPlayersWhenOneIsUnplugged()
    {
        const PadApp app(Screen::Home, {levelOf("adventure", roadRows("@ &", u'E'), "{needsHelper: true}")});
        auto first = std::make_unique<VirtualPad>(app, 0, "First");
        const VirtualPad second(app, 1, "Second");
        app.trigger("setUpChosen");
        QCOMPARE(app.page(), "AdventureMenu");
        QVERIFY(second.goTo("startParty", shoulder));
        second.tap(south);
        first.reset();
        QVERIFY(!app.pads().padName(0));
        const double x = app.xOf(0);
        second.set(padRight, true);
        QVERIFY(app.playUntil([&] { return app.xOf(1) > 10; }));
        QCOMPARE(app.xOf(0), x);
        const VirtualPad third(app, 0, "Third");
        third.lean(1, 0);
        QVERIFY(app.playUntil([&] { return app.xOf(0) > 5; }));
    }

    void directionsReachTheLevelListAndRepeat()
    {
        const PadApp app(Screen::Home, Pack(40, road()));
        const VirtualPad pad(app, 0);
        const auto* cards = qobject_cast<QAbstractItemView*>(inputWidget());
        pad.set(padRight, true);
        QTRY_VERIFY(cards->currentIndex().row() >= 2);
        pad.set(padRight, false);
        QVERIFY(pad.goTo("packShelf", padLeft));
        QVERIFY(pad.goTo("editor", padDown));
        pad.tap(padDown);
        QVERIFY(pad.goTo("achievementsButton", padLeft));
        pad.tap(south);
        QCOMPARE(app.page(), "AchievementsScreen");
        pad.tap(east);
        QCOMPARE(app.page(), "HomeScreen");
    }

    void thePauseMenuAndTheReplayBarWork()
    {
        const PadApp app(Screen::Play, {road()});
        const VirtualPad pad(app, 0);
        pad.lean(1, 0);
        app.runTicks(1200);
        pad.lean(0, 0);
        pad.tap(start);
        pad.tap(padUp);
        QCOMPARE(pad.focusName(), "leave");
        QVERIFY(pad.goTo("restart", padDown));
        pad.tap(south);
        pad.tap(start);
        QVERIFY(pad.goTo("watchLast", padDown));
        pad.tap(south);
        QVERIFY(app.game().session()->isWatching());
        pad.tap(south);
        QVERIFY(!app.game().isRunning());
        const int tick = app.state().tick();
        pad.tap(padRight);
        QCOMPARE(app.state().tick(), tick + ticksPerSecond);
        pad.tap(west);
        QVERIFY(!app.game().session()->isWatching());
    }

    void blocksStartsWithoutAKeyboard()
    {
        const PadApp app(Screen::Home, {builtInPack("blocks").first()});
        const VirtualPad pad(app, 0);
        app.trigger("setUpChosen");
        for (const auto button : {south, south, padRight, south, west})
            pad.tap(button);
        QCOMPARE(app.find<QLineEdit>("playerName").text(), "AB");
        pad.tap(padDown);
        QVERIFY(pad.goTo("figure0", padLeft));
        for (const auto button : {south, padRight, south, padRight, south, padRight, south})
            pad.tap(button);
        QVERIFY(pad.goTo("startBlocks", shoulder));
        pad.tap(south);
        QCOMPARE(app.page(), "GameScreen");
    }

    void aPadRebindsItselfInTheSettings()
    {
        PadApp app(Screen::Play, {road()});
        const VirtualPad pad(app, 0, "<b>Pad</b>");
        pad.tap(start);
        QVERIFY(pad.goTo("gameSettings", padDown));
        app.expectDialog([&](QDialog& dialog) {
            QVERIFY(QTest::qWaitForWindowActive(&dialog));
            pad.settle();
            QVERIFY(pad.goTo("volume", padDown));
            pad.tap(padLeft);
            QCOMPARE(app.window().settings().volume(), 65);
            for (const auto button : {padUp, padRight, padDown, south, west})
                pad.tap(button);
            QVERIFY(pad.focusName().startsWith("key"));
            QVERIFY(app.window().settings().keyBindings() == KeyBindings());
            for (const auto button : {padUp, padRight, padDown})
                pad.tap(button);
            const auto* name = dialog.findChild<QLabel*>("padName0");
            QVERIFY(name->isVisible() && name->textFormat() == Qt::PlainText);
            QCOMPARE(name->text(), "<b>Pad</b>");
            QVERIFY(pad.goTo("pad0action2", padRight));
            for (const auto button : {south, padUp, padUp, padUp, padUp, padUp, padUp, padUp, south})
                pad.tap(button);
            COMPARE_CONTAINS(dialog.findChild<QLabel*>("padNote")->text(), "Player 1: Jump");
            QVERIFY(pad.goTo("resetPads", padDown));
            pad.tap(south);
            QCOMPARE(app.window().settings().padBindings().button(0, PadAction::Pause), PadButton::Start);
            QVERIFY(pad.goTo("pad0action0", SDL_CONTROLLER_BUTTON_LEFTSHOULDER));
            for (const auto button : {south, padDown, padDown, south, east})
                pad.tap(button);
            QVERIFY(!QApplication::activeModalWidget());
        });
        pad.tap(south);
        QTRY_VERIFY(app.dialogsAreDone());
        QCOMPARE(QSettings(app.folders().settingsFile(), QSettings::IniFormat).value("gamepad/jump1"),
                 "west");
        app.key(Qt::Key_Escape);
        app.runTicks(20);
        pad.set(south, true);
        QVERIFY(!jumps(app));
        pad.set(west, true);
        QVERIFY(jumps(app));
    }

    void aPadAnswersADialogThatItOpened()
    {
        PadApp app(Screen::Home, {road()});
        const VirtualPad pad(app, 0);
        QVERIFY(pad.goTo("openButton", shoulder));
        bool wasClosedByPad = false;
        app.expectDialog([&](QDialog& dialog) {
            QVERIFY(QTest::qWaitForWindowActive(&dialog));
            pad.settle();
            pad.tap(east);
            wasClosedByPad = !dialog.isVisible();
        });
        pad.tap(south);
        QVERIFY(wasClosedByPad);
    }

    void selectOpensTheEditorsMenus()
    {
        const PadApp app(Screen::Edit, {road()});
        const VirtualPad pad(app, 0);
        pad.tap(SDL_CONTROLLER_BUTTON_BACK);
        const auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        for (int taps = 0; taps < 20 && menu->activeAction() != &app.find<QAction>("home"); ++taps)
            pad.tap(padDown);
        pad.tap(south);
        QCOMPARE(app.page(), "HomeScreen");
    }

    void aPadDoesNothingWhileNoWindowIsActive()
    {
        const PadApp app(Screen::Home, {road()});
        const VirtualPad pad(app, 0);
        QWindow stranger;
        stranger.show();
        stranger.requestActivate();
        QTRY_VERIFY(!QApplication::activeWindow());
        QTRY_VERIFY_WITH_TIMEOUT(!app.pads().isPolling(), 30000);
        pad.tap(south);
        app.window().activateWindow();
        QTRY_VERIFY(app.pads().isPolling());
        pad.tap(padLeft);
        QCOMPARE(app.page(), "HomeScreen");
        QCOMPARE(pad.focusName(), "packShelf");
    }
};

TILECADE_SUITE(GamepadTest)
#include "gamepad_test.moc"
