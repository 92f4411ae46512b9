#include "contract/registry.h"
#include "home/level_cards.h"
#include "input/keyboard.h"
#include "play/seat_row.h"
#include "settings/languages.h"
#include "storage/key_texts.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTabWidget>

using namespace tilecade;
using namespace tilecade::test;

class KeysTest : public QObject {
    Q_OBJECT

    using Screen = WindowRequest::Screen;
    static constexpr int leftSlot = KeyBindings::slotOf(0, 1);
    static constexpr int rightSlot = KeyBindings::slotOf(0, 3);

    static QKeyEvent eventOf(int key, quint32 scanCode, Qt::KeyboardModifiers modifiers = {})
    {
        return {QEvent::KeyPress, key, modifiers, scanCode, 0, 0};
    }

    static Qt::Key onX11(int key, quint32 scanCode, Qt::KeyboardModifiers modifiers = {})
    {
        return keyByPosition(eventOf(key, scanCode, modifiers), KeyNumbering::Xkb);
    }

    /// The first two players' keys are F1 to F10.
    static KeyBindings allRebound()
    {
        KeyBindings keys;
        for (int slot = 0; slot < KeyBindings::slotOf(2, 0); ++slot)
            keys.setKey(slot, static_cast<Qt::Key>(Qt::Key_F1 + slot));
        return keys;
    }

    static void rebind(AppDriver& app, int slot, Qt::Key key)
    {
        app.expectDialog([=](QDialog& dialog) {
            QVERIFY(QTest::qWaitForWindowActive(&dialog));
            dialog.findChild<QTabWidget*>()->setCurrentIndex(1);
            auto* button = dialog.findChild<QPushButton*>("key" + QString::number(slot));
            button->click();
            QTest::keyClick(button, key);
            dialog.accept();
        });
        app.trigger("settings");
        QTRY_VERIFY(app.dialogsAreDone() && !QApplication::activeModalWidget());
        app.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&app.window()));
    }

private slots:
    void theKeypadIsPlayerFoursWhateverNumLockSays()
    {
        for (const Qt::Key name : {Qt::Key_8, Qt::Key_Up}) {
            Keyboard keys;
            keys.setUp({}, 4, Button::Action);
            keys.press(eventOf(name, 80, Qt::KeypadModifier));
            QCOMPARE(keys.take(), (Inputs{Buttons(), Buttons(), Buttons(), Button::Up}));
        }
        QCOMPARE(onX11(Qt::Key_Clear, 84, Qt::KeypadModifier), Qt::Key_5);
        QCOMPARE(onX11(Qt::Key_Insert, 90, Qt::KeypadModifier), Qt::Key_0);
    }

    void aKeyIsReleasedUnderAnyName_data()
    {
        QTest::addColumn<Qt::Key>("pressed");
        QTest::addColumn<Qt::Key>("released");
        QTest::addColumn<int>("scanCode");
        QTest::addColumn<bool>("isKeypad");
        QTest::newRow("keypad") << Qt::Key_4 << Qt::Key_Left << 83 << true;
        QTest::newRow("Tab") << Qt::Key_Tab << Qt::Key_Backtab << 23 << false;
        QTest::newRow("Alt") << Qt::Key_Alt << Qt::Key_Meta << 64 << false;
        QTest::newRow("layout switch") << Qt::Key_Shift << Qt::Key_unknown << 50 << false;
        QTest::newRow("both Shifts") << Qt::Key_Shift << Qt::Key_CapsLock << 50 << false;
        QTest::newRow("no scan code") << Qt::Key_1 << Qt::Key_Exclam << 0 << false;
    }

    void aKeyIsReleasedUnderAnyName()
    {
        QFETCH(Qt::Key, pressed);
        QFETCH(Qt::Key, released);
        QFETCH(int, scanCode);
        QFETCH(bool, isKeypad);
        const Qt::KeyboardModifiers keypad = isKeypad ? Qt::KeypadModifier : Qt::NoModifier;
        KeyBindings bindings;
        bindings.setKey(leftSlot, pressed);
        Keyboard keys;
        keys.setUp(bindings, 1, Button::Up);
        keys.press(eventOf(pressed, scanCode, keypad));
        keys.take();
        QCOMPARE(keys.take().front(), Buttons(Button::Left));
        keys.release(eventOf(released, scanCode, keypad | Qt::ShiftModifier));
        QCOMPARE(keys.take().front(), Buttons());
    }

    void aKeyKeepsItsNameWithShift()
    {
        QCOMPARE(onX11(Qt::Key_Meta, 64, Qt::ShiftModifier), Qt::Key_Alt);
        QCOMPARE(onX11(Qt::Key_Backtab, 23, Qt::ShiftModifier), Qt::Key_Tab);
        QCOMPARE(onX11(Qt::Key_AsciiTilde, 49, Qt::ShiftModifier), Qt::Key_QuoteLeft);
        QCOMPARE(onX11(Qt::Key_Question, 61, Qt::ShiftModifier), Qt::Key_Slash);
        QCOMPARE(onX11(Qt::Key_Bar, 51, Qt::ShiftModifier), Qt::Key_Backslash);
    }

    void aMacTellsKeysApartWithoutAScanCode()
    {
        const auto onMac = [](int key, quint32 virtualKey, Qt::KeyboardModifiers modifiers = {}) {
            return keyByPosition({QEvent::KeyPress, key, modifiers, 0, virtualKey, 0x100}, KeyNumbering::Mac);
        };
        QCOMPARE(onMac(Qt::Key_Z, 13), Qt::Key_W); // French
        QCOMPARE(onMac(Qt::Key_Q, 0), Qt::Key_A);
        QCOMPARE(onMac(Qt::Key_Asterisk, 28, Qt::ShiftModifier), Qt::Key_8);
        QCOMPARE(onMac(Qt::Key_Up, 126, Qt::KeypadModifier), Qt::Key_Up);
        QCOMPARE(onMac(Qt::Key_Shift, 0), Qt::Key_Shift);
        QCOMPARE(keyByPosition(eventOf(Qt::Key_T, 0), KeyNumbering::Mac), Qt::Key_T); // From a gamepad.
    }

    void everyPositionIsAKeyOfItsOwnThatIsStored()
    {
        const QTemporaryDir folder;
        QSettings store(folder.filePath("keys.ini"), QSettings::IniFormat);
        QSet<Qt::Key> seen;
        for (quint32 scanCode = 9; scanCode < 256; ++scanCode) {
            KeyBindings keys;
            keys.setKey(leftSlot, onX11(Qt::Key_unknown, scanCode));
            keys.save(store);
            QVERIFY(KeyBindings::load(store) == keys);
            QVERIFY(!KeyBindings::nameOf(keys.key(leftSlot)).isEmpty());
            seen.insert(keys.key(leftSlot));
        }
        QCOMPARE(seen.size(), 256 - 9 - 3); // Shift, Ctrl and Alt come in pairs.
    }

    void aBoundKeySteersAfterARestart()
    {
        for (const Qt::Key key : {Qt::Key_QuoteLeft, Qt::Key_Slash, Qt::Key_Backslash, Qt::Key_Tab}) {
            AppDriver app;
            app.launch(Screen::Play, {levelOf({"", "@        o", "xxxxxxxxxx"})});
            rebind(app, rightSlot, key);
            app.launch({Screen::Play, app.path("pack.json")});
            app.keyDown(key);
            QVERIFY(app.playUntil([&] { return app.game().session()->game().avatar(0).box.x() > 2; }));
        }
    }

    void aCtrlThatSteersMakesNoShortcut()
    {
        AppDriver app;
        app.launch(Screen::Play, {levelOf({"", "@        o", "xxxxxxxxxx"})});
        rebind(app, leftSlot, Qt::Key_Control);
        app.key(Qt::Key_Escape);
        app.key(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(app.window().isVisible());
    }

    void noTextNamesAKeyThatWasRebound()
    {
        const auto backToEnglish = qScopeGuard([] { installLanguage(); });
        const QRegularExpression usualKey(
            R"([←↑→↓]|\b[WSD]\b|(?i)\barrows|space|пробел|стрелк|flèches|espaço|\bsetas)",
            QRegularExpression::UseUnicodePropertiesOption);
        for (const Language& language : languages) {
            installLanguage(language.code);
            for (const GameKind* kind : gameKinds()) {
                const QString text = allRebound().describeControls(*kind);
                QVERIFY2(text.contains("F2") && !text.contains(usualKey), qUtf8Printable(text));
                QCOMPARE(KeyBindings().describeControls(*kind), kind->controls.text());
            }
            Library library({});
            for (const QString& path : Library::builtInPaths() + Library::arcadePaths()) {
                for (const LevelSchema& level : library.pack(path).levels) {
                    const QString hint = hintWithBoundKeys(level.hint(), allRebound());
                    QVERIFY2(!hint.contains(usualKey), qUtf8Printable(hint));
                }
            }
        }
    }

    void aCopyInAnyLanguageFollowsTheKeysButAnAuthorsHintDoesNot()
    {
        QCOMPARE(hintWithBoundKeys("Бег: ← → или A D. Прыжок: ↑, W или пробел. Соберите все монеты!",
                                   allRebound()),
                 "Run with F2 F4 or F7 F9. Jump with F1, F6 or F5. Collect every coin!");
        QCOMPARE(hintWithBoundKeys("A coin lies → in Space", allRebound()), "A coin lies → in Space");
    }

    void cardsAndSeatsFollowTheSettings()
    {
        AppDriver app;
        app.launch();
        rebind(app, leftSlot, Qt::Key_Z);
        COMPARE_CONTAINS(app.find<LevelCards>().model()->index(0, 0).data(Qt::ToolTipRole).toString(),
                         "Run with Z");

        app.launch(Screen::Home, builtInPack("adventure"));
        app.trigger("setUpChosen");
        rebind(app, rightSlot, Qt::Key_X);
        QStringList caps;
        for (const QLabel* label : app.find<SeatRow>().findChildren<QLabel*>()) {
            if (label->property("role") == "keyCap")
                caps.append(label->text());
        }
        QCOMPARE(caps.first(2), QStringList({"Z", "X"}));
    }

    void whatIsOnScreenFollowsTheSettings()
    {
        AppDriver app;
        app.launch(Screen::Play, builtInPack("meadow"));
        rebind(app, leftSlot, Qt::Key_Z);
        COMPARE_CONTAINS(app.label("menuText"), "Run with Z → or A D.");
        app.key(Qt::Key_Escape);
        COMPARE_CONTAINS(app.label("hint"), "Run with Z → or A D.");

        app.launch(Screen::Home, {builtInPack("snake").at(1)});
        app.trigger("setUpChosen");
        rebind(app, rightSlot, Qt::Key_X);
        COMPARE_CONTAINS(app.label("cardSubtitle"), "Steer with ↑ Z ↓ X and");
        COMPARE_CONTAINS(app.label("snakeSteering"), "Steer with ↑ Z ↓ X or");
    }
};

TILECADE_SUITE(KeysTest)
#include "keys_test.moc"
