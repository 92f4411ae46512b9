#include "contract/registry.h"
#include "play/game_view.h"
#include "settings/settings_dialog.h"
#include "shell/appearance.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QAbstractEventDispatcher>
#include <QAbstractScrollArea>
#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

#include <cmath>

using namespace tilecade;
using namespace tilecade::test;

class ComfortTest : public QObject {
    Q_OBJECT

    using Screen = WindowRequest::Screen;

    static void inSettings(AppDriver& app, const std::function<void(QDialog&)>& work)
    {
        app.expectDialog([work](QDialog& dialog) {
            work(dialog);
            dialog.accept();
        });
        app.trigger("settings");
        QTRY_VERIFY(app.dialogsAreDone() && !QApplication::activeModalWidget());
        app.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&app.window()));
    }

    static void bind(QDialog& dialog, int slot, Qt::Key key)
    {
        dialog.findChild<QTabWidget*>()->setCurrentIndex(1);
        auto* button = dialog.findChild<QPushButton*>("key" + QString::number(slot));
        button->click();
        QTest::keyClick(button, key);
    }

    /// Calls visit on the level list, each game's menu, a pause, the achievements, joining and the editor.
    static void onEveryScreen(const std::function<void(QWidget&)>& visit)
    {
        for (const char* pack : {"meadow", "adventure", "arenas", "snake", "blocks"}) {
            AppDriver app;
            app.launch(Screen::Home, builtInPack(pack));
            app.window().resize(1024, 570);
            visit(app.window());
            if (app.find<QAction>("setUpChosen").isEnabled())
                app.trigger("setUpChosen");
            visit(app.window());
            app.launch({Screen::Play, app.path("pack.json")});
            app.window().resize(1024, 570);
            app.key(Qt::Key_Escape);
            visit(app.window());
            app.launch(Screen::Edit, builtInPack(pack));
            app.window().resize(1024, 570);
            visit(app.window());
        }
        AppDriver app;
        for (const char* button : {"allGames", "achievementsButton", "joinButton"}) {
            app.launch();
            app.window().resize(1024, 570);
            app.clickButton(button);
            visit(app.window());
        }
        inSettings(app, [&](QDialog& dialog) {
            auto* tabs = dialog.findChild<QTabWidget*>();
            for (int tab = 0; tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                visit(dialog);
            }
        });
    }

    static QString describe(const QObject* object)
    {
        const QString own = object->metaObject()->className() + (":" + object->objectName());
        return object->parent() ? describe(object->parent()) + " > " + own : own;
    }

    static QStringList runningTimers(QWidget& window)
    {
        QStringList owners;
        for (QObject* object : window.findChildren<QObject*>() + qApp->findChildren<QObject*>()) {
            if (!QAbstractEventDispatcher::instance()->registeredTimers(object).isEmpty())
                owners.append(describe(object));
        }
        return owners;
    }

    static double contrast(const QColor& first, const QColor& second)
    {
        const auto light = [](const QColor& color) {
            const auto linear = [](double part) { return std::pow((part + 0.055) / 1.055, 2.4); };
            return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
                   0.0722 * linear(color.blueF()) + 0.05;
        };
        return std::max(light(first), light(second)) / std::min(light(first), light(second));
    }

private slots:
    void aReboundKeySteersAndTheOldOneDoesNot()
    {
        AppDriver app;
        app.launch(Screen::Play, {levelOf({"", "@        o", "xxxxxxxxxx"})});
        inSettings(app, [](QDialog& dialog) { bind(dialog, KeyBindings::slotOf(0, 3), Qt::Key_X); });
        app.launch({Screen::Play, app.path("pack.json")});
        const auto distanceWith = [&](Qt::Key key) {
            const Game& game = app.game().session()->game();
            const double before = game.avatar(0).box.x();
            app.keyDown(key);
            for (int tick = 0; tick < 10; ++tick)
                app.game().step();
            app.keyUp(key);
            return game.avatar(0).box.x() - before;
        };
        QCOMPARE(distanceWith(Qt::Key_Right), 0);
        QVERIFY(distanceWith(Qt::Key_X) > 1);
    }

    void aGamesHelpNamesTheReboundKeys()
    {
        KeyBindings keys;
        keys.setKey(KeyBindings::slotOf(0, 1), Qt::Key_Space);
        keys.setKey(KeyBindings::slotOf(0, 4), Qt::Key_Z);
        QCOMPARE(keys.describeControls(*findKind(builtInPack("blocks").first())),
                 "Shift: ↑ ↓    Turn: Space\nFaster: →    Drop: Z");
        QCOMPARE(keys.describeControls(*findKind(builtInPack("bomber").first())),
                 "Walk: ↑ Space ↓ → or W A S D    Bomb: Z");
    }

    void theWheelLeavesAnUnfocusedOptionAlone()
    {
        AppDriver app;
        app.launch(Screen::Edit, builtInPack("arenas"));
        QWheelEvent wheel({5, 5}, {5, 5}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&app.find<QWidget>("bombs"), &wheel);
        QVERIFY(!app.document().isModified());
    }

    void aConflictIsShownUntilTheReset()
    {
        AppDriver app;
        app.launch();
        inSettings(app, [&](QDialog& dialog) {
            bind(dialog, KeyBindings::slotOf(3, 4), Qt::Key_R);
            const auto* message = dialog.findChild<QLabel*>("keyConflict");
            QCOMPARE(message->text(), "R is the key of both \"Player 4: Action\" and \"Restart\".");
            bind(dialog, 0, Qt::Key_Escape);
            QCOMPARE(app.window().settings().keyBindings().key(0), Qt::Key_Up);
            dialog.findChild<QPushButton*>("resetKeys")->click();
            QVERIFY(!message->text().contains("both"));
        });
        QVERIFY(app.window().settings().keyBindings() == KeyBindings());
    }

    void withReducedMotionNothingShakesOrSparks()
    {
        for (const bool isCalm : {false, true}) {
            AppDriver app;
            app.launch(Screen::Play, {levelOf({"", "@        o", "xxxxxxxxxx"})});
            inSettings(app, [&](QDialog& dialog) {
                dialog.findChild<QCheckBox*>("reducedMotion")->setChecked(isCalm);
            });
            auto& view = app.find<GameView>();
            const Game& game = app.game().session()->game();
            const auto picture = [&] {
                view.present(game, nullptr, 1);
                return view.grab().toImage();
            };
            const QImage before = picture();
            view.addEffects(std::array{Event{EventType::Death, {3, 1}}}, game.tick());
            QCOMPARE(picture() == before, isCalm);
        }
    }

    void everyControlHasAName()
    {
        onEveryScreen([](QWidget& window) {
            for (QWidget* widget : window.findChildren<QWidget*>()) {
                const bool isControl =
                    (widget->focusPolicy() & Qt::TabFocus) != 0 || qobject_cast<QAbstractButton*>(widget);
                if (!isControl || !widget->isVisible() || widget->focusProxy() || widget->inherits("QTabBar"))
                    continue;
                QAccessibleInterface* face = QAccessible::queryAccessibleInterface(widget);
                const bool isNamed =
                    !widget->accessibleName().isEmpty() || !face->relations(QAccessible::Label).isEmpty() ||
                    (qobject_cast<QAbstractButton*>(widget) && !face->text(QAccessible::Name).isEmpty());
                QVERIFY2(isNamed, qPrintable(describe(widget)));
            }
        });
    }

    void tabGoesFromPlayingToTheLesserButtons()
    {
        AppDriver app;
        app.launch();
        QStringList order;
        do {
            const QWidget* focus = app.window().focusWidget();
            order.append(focus->objectName().isEmpty() ? focus->property("text").toString()
                                                       : focus->objectName());
            app.key(Qt::Key_Tab);
        } while (order.size() < 30 && app.window().focusWidget()->objectName() != order.first());

        QCOMPARE(order, QStringList({"continue", "packShelf", "levelCards", "Play", "Edit", "Share", "editor",
                                     "achievementsButton", "joinButton", "openButton", "pasteButton",
                                     "settingsButton", "fullScreenButton", "quitButton", "allGames"}));
    }

    void everyScreenFitsANetbook()
    {
        onEveryScreen([](QWidget& window) {
            QCoreApplication::processEvents();
            QVERIFY2(window.width() <= 1024 && window.height() <= 570, qPrintable(describe(&window)));
            for (const QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
                if (button->isVisible() && !describe(button).contains("qt_scrollarea_viewport"))
                    QVERIFY2(window.rect().contains(QRect(button->mapTo(&window, QPoint()), button->size())),
                             qPrintable(describe(button)));
            }
        });
    }

    void theInterfaceGrowsWithTheScreenButNeverPastIt()
    {
        QCOMPARE(interfaceSizeFor({1024, 600}, std::nullopt), 100);
        QCOMPARE(interfaceSizeFor({1920, 1200}, std::nullopt), 100);
        QCOMPARE(interfaceSizeFor({3840, 2160}, std::nullopt), 200);
        QCOMPARE(interfaceSizeFor({3840, 2160}, 100), 100);
        QCOMPARE(interfaceSizeFor({1920, 1080}, 300), 175);
    }

    void noTimerRunsOnAScreenAtRest()
    {
        // The loop and the editor's timers have no parent, so they are seen by their events.
        struct TimerWatch : QObject {
            QStringList owners;
            bool eventFilter(QObject* watched, QEvent* event) override
            {
                if (event->type() == QEvent::Timer && watched->objectName() != u"dialogWatch")
                    owners.append(describe(watched));
                return false;
            }
        };
        onEveryScreen([](QWidget& window) {
            TimerWatch watch;
            qApp->installEventFilter(&watch);
            for (int tries = 0; tries < 50; ++tries) { // Work that follows a change may take a moment.
                watch.owners.clear();
                QTest::qWait(250);
                watch.owners += runningTimers(window);
                if (watch.owners.isEmpty())
                    break;
            }
            QCOMPARE(watch.owners.join(u'\n'), "");
        });
    }

    void textIsReadableWhateverTheSystemsPalette()
    {
        for (const QColor system : {Qt::white, Qt::black}) {
            QApplication::setPalette(QPalette(system, system));
            applyAppearance();
            const QPalette palette = QApplication::palette();
            for (const auto& [text, ground] : {std::pair(QPalette::WindowText, QPalette::Window),
                                               {QPalette::Text, QPalette::Base},
                                               {QPalette::Text, QPalette::AlternateBase},
                                               {QPalette::PlaceholderText, QPalette::Base},
                                               {QPalette::ButtonText, QPalette::Button},
                                               {QPalette::HighlightedText, QPalette::Highlight},
                                               {QPalette::ToolTipText, QPalette::ToolTipBase},
                                               {QPalette::Link, QPalette::Base}})
                QVERIFY(contrast(palette.color(text), palette.color(ground)) >= 4.5);
        }
    }
};

TILECADE_SUITE(ComfortTest)
#include "comfort_test.moc"
