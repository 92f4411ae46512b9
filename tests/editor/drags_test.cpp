#include "panels/pack_list.h"
#include "panels/palette_panel.h"
#include "schema/pack_writer.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QMenu>

using namespace tilecade;
using namespace tilecade::test;

/// Cancels every dialog as soon as it shows.
class DialogCloser : public QObject {
public:
    DialogCloser() { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (auto* dialog = qobject_cast<QDialog*>(watched); dialog && event->type() == QEvent::Show)
            QMetaObject::invokeMethod(dialog, &QDialog::reject, Qt::QueuedConnection);
        return false;
    }
};

class DragsTest : public QObject {
    Q_OBJECT

    enum class Device { Mouse, Keyboard };

    static Pack threeLevels()
    {
        const LevelSchema level =
            levelOf("adventure", {"      ", " xx   ", "      ", "@    o", "xxxxxx"}, "{}");
        return {level, level, level};
    }

    /// From cell 1, 1 to cell 2, 2.
    static void beginDrag(const AppDriver& app, Device device = Device::Mouse)
    {
        Canvas& canvas = app.editor().canvas();
        canvas.setFocus();
        app.hover({1, 1});
        if (device == Device::Mouse) {
            app.mouse(QEvent::MouseButtonPress, canvas.centreOf({1, 1}), Qt::LeftButton);
            app.mouse(QEvent::MouseMove, canvas.centreOf({2, 2}), Qt::LeftButton);
        } else {
            app.keyDown(Qt::Key_Return);
            app.key(Qt::Key_Right);
            app.key(Qt::Key_Down);
        }
        QVERIFY(app.editor().workspace().isPressed());
    }

    /// Drags on and lets go. True if that, and the preview before it, were as without a drag.
    static bool restOfDragDoesNothing(const AppDriver& app, Device device = Device::Mouse)
    {
        Canvas& canvas = app.editor().canvas();
        const Workspace& workspace = app.editor().workspace();
        const auto state = [&] {
            return std::tuple(app.document().pack(), app.document().undoStack().count(),
                              workspace.selection());
        };
        const auto before = state();
        const bool wasPressed = workspace.isPressed();
        if (device == Device::Mouse) {
            app.mouse(QEvent::MouseMove, canvas.centreOf({4, 2}), Qt::LeftButton);
            app.mouse(QEvent::MouseButtonRelease, canvas.centreOf({4, 2}), Qt::LeftButton);
        } else {
            QTest::keyClick(&canvas, Qt::Key_Right);
            QTest::keyRelease(&canvas, Qt::Key_Return);
        }
        return !wasPressed && state() == before;
    }

private slots:
    void everyActionCancelsTheDrag_data()
    {
        QTest::addColumn<ToolId>("tool");
        QTest::addColumn<Device>("device");
        QTest::newRow("brush") << ToolId::Brush << Device::Mouse;
        QTest::newRow("rectangle") << ToolId::Rectangle << Device::Mouse;
        QTest::newRow("selection") << ToolId::Select << Device::Mouse;
        QTest::newRow("selection by keys") << ToolId::Select << Device::Keyboard;
    }

    void everyActionCancelsTheDrag()
    {
        QFETCH(ToolId, tool);
        QFETCH(Device, device);
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, threeLevels());
        QApplication::clipboard()->clear();
        DialogCloser closer;
        int tried = 0;
        for (QAction* action : app.editor().findChildren<QAction*>() + app.window().actions()) {
            if (action->isSeparator() || action->menu() || action->objectName().startsWith(u"quit"))
                continue;
            app.window().setCurrentWidget(&app.editor());
            app.document().reset(threeLevels(), 1);
            app.document().paint({{{4, 0}, 1, U'x'}}, "First");
            app.document().paint({{{5, 0}, 1, U'x'}}, "Second");
            app.document().undoStack().undo();
            app.editor().canvas().fit();
            app.editor().workspace().setTool(tool);
            app.editor().workspace().setSelection({1, 1, 2, 1});
            beginDrag(app, device);
            if (!action->isEnabled()) {
                QVERIFY(!restOfDragDoesNothing(app, device));
                continue;
            }
            action->trigger();
            QVERIFY2(restOfDragDoesNothing(app, device), qPrintable(action->objectName() + action->text()));
            ++tried;
        }
        QVERIFY(tried > 60);
    }

    void undoInMidDragKeepsRedo()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, threeLevels());
        app.click({4, 0});
        const QStringList painted = app.rows();
        app.key(Qt::Key_R);
        app.drag({{1, 1}, {2, 1}});
        beginDrag(app);
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(restOfDragDoesNothing(app));
        QVERIFY(app.document().pack() == threeLevels());
        app.key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(app.rows(), painted);
    }

    void savingInMidDragRepaintsWithoutThePreview()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, threeLevels());
        app.key(Qt::Key_P);
        beginDrag(app);
        Workspace& workspace = app.editor().workspace();
        qsizetype rowsShown = workspace.preview().size();
        QCOMPARE(rowsShown, 2);
        const QObject context;
        connect(&workspace, &Workspace::changed, &context, [&] { rowsShown = workspace.preview().size(); });
        app.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(rowsShown, 1);
        QVERIFY(restOfDragDoesNothing(app));
    }

    void whatIsNoActionCancelsItToo()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, threeLevels());
        const QList<std::function<void()>> interruptions{
            [&] { app.key(Qt::Key_Escape); },
            [&] { app.find<PackList>().setFocus(); },
            [&] { app.find<PalettePanel>().choose(1); },
            [&] { app.document().setCurrentIndex(1 - app.document().currentIndex()); },
            [&] {
                QDialog dialog(&app.window());
                app.expectDialog([](QDialog&) {});
                dialog.exec();
            },
            [&] {
                const Pack other = app.document().pack() + threeLevels();
                putFile(app.path("pack.json"), writePack(other));
                QTRY_COMPARE(app.document().levelCount(), other.size());
            }};
        for (const Device device : {Device::Mouse, Device::Keyboard}) {
            for (const auto& interrupt : interruptions) {
                app.editor().canvas().setFocus();
                app.key(Qt::Key_P);
                beginDrag(app, device);
                interrupt();
                QVERIFY(restOfDragDoesNothing(app, device));
            }
        }
    }

    void onlyWhatBeganADragCompletesIt()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, threeLevels());
        app.key(Qt::Key_P);
        beginDrag(app, Device::Keyboard);
        app.click({2, 2});
        app.key(Qt::Key_Backspace);
        QVERIFY(!app.document().isModified());
        app.keyUp(Qt::Key_Return);
        QCOMPARE(app.rows()[2], " xx   ");
        beginDrag(app);
        app.key(Qt::Key_Return);
        QVERIFY(app.editor().workspace().isPressed());
    }

    void aLevelThatIsBeingDraggedStaysToo()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, {levelOf({"a"}), levelOf({"b"})});
        app.trigger("duplicateLevel");
        auto& list = app.find<PackList>();
        const QPoint top = list.visualRect(list.model()->index(0, 0)).topLeft() + QPoint(20, 2);
        QTest::mousePress(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(2, 0)).center());
        QTest::mouseMove(list.viewport(), top);
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QTest::mouseRelease(list.viewport(), Qt::LeftButton, {}, top);
        QVERIFY(app.document().pack() == Pack({levelOf({"a"}), levelOf({"b"})}));
        QVERIFY(app.document().undoStack().canRedo());
    }
};

TILECADE_SUITE(DragsTest)
#include "drags_test.moc"
