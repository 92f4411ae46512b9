#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QSpinBox>

using namespace tilecade;
using namespace tilecade::test;

class ToolsTest : public QObject {
    Q_OBJECT

    static QStringList blank() { return {"      ", "      ", "      ", "      "}; }

private slots:
    void aFastStrokeHasNoGapsAndIsOneStep()
    {
        AppDriver app;
        app.edit(blank());
        app.drag({{0, 0}, {3, 3}, {9, 3}});
        QCOMPARE(app.rows(), QStringList({"x     ", " x    ", "  x   ", "   xxx"}));
        app.drag({{5, 3}, {4, 3}}, Qt::RightButton);
        QCOMPARE(app.rows().last(), "   x  ");
        app.key(Qt::Key_Z, Qt::ControlModifier);
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.rows(), blank());
    }

    void linesEraserAndPicker()
    {
        AppDriver app;
        app.edit({"      ", "     !"});
        app.click({5, 1}, Qt::LeftButton, Qt::AltModifier);
        app.click({0, 0});
        app.click({4, 0}, Qt::LeftButton, Qt::ShiftModifier);
        app.key(Qt::Key_E);
        app.click({2, 0});
        app.key(Qt::Key_3);
        app.click({0, 1});
        QCOMPARE(app.rows(), QStringList({"!! !! ", "o    !"}));
    }

    void everyToolMovesThePlayer()
    {
        AppDriver app;
        app.edit({"      ", "@     "});
        app.key(Qt::Key_4);
        for (const auto& [tool, x] : {std::pair(Qt::Key_B, 2), {Qt::Key_P, 3}, {Qt::Key_F, 4}}) {
            app.key(tool);
            app.drag({{tool == Qt::Key_F ? x : 1, 1}, {x, 1}});
            QCOMPARE(app.document().rows().findAll(U'@'), QList<QPoint>({{x, 1}}));
        }
        app.click({-1, 1});
        QCOMPARE(app.rows().last(), "    @ ");
    }

    void rectangleAndFillPreviewFirst()
    {
        AppDriver app;
        app.edit(blank());
        Canvas& canvas = app.editor().canvas();
        app.key(Qt::Key_P);
        app.mouse(QEvent::MouseButtonPress, canvas.centreOf({4, 3}), Qt::LeftButton);
        app.mouse(QEvent::MouseMove, canvas.centreOf({0, 0}), Qt::LeftButton);
        QCOMPARE(app.editor().workspace().preview().size(), 4);
        app.key(Qt::Key_Escape);
        app.mouse(QEvent::MouseButtonRelease, canvas.centreOf({0, 0}), Qt::LeftButton);
        QCOMPARE(app.rows(), blank());

        app.drag({{4, 3}, {0, 0}}, Qt::LeftButton, Qt::ShiftModifier);
        app.key(Qt::Key_2);
        app.key(Qt::Key_F);
        const auto pixel = [&] { return canvas.grab().toImage().pixel(canvas.centreOf({3, 2}).toPoint()); };
        const QRgb before = pixel();
        app.hover({1, 1});
        QVERIFY(pixel() != before);
        app.click({1, 1});
        QCOMPARE(app.rows(), QStringList({"xxxxx ", "x!!!x ", "x!!!x ", "xxxxx "}));
    }

    void aSelectionMovesFlipsAndDeletes()
    {
        AppDriver app;
        app.edit({"xo    ", "!     ", "      ", "     v"});
        app.key(Qt::Key_R);
        app.drag({{0, 0}, {1, 1}});
        app.drag({{0, 0}, {9, 2}});
        QCOMPARE(app.rows(), QStringList({"      ", "      ", "    xo", "    !v"}));
        app.key(Qt::Key_X);
        app.key(Qt::Key_Y);
        QCOMPARE(app.rows(), QStringList({"      ", "      ", "    v!", "    ox"}));
        app.key(Qt::Key_Delete);
        QCOMPARE(app.rows(), blank());
    }

    void aSelectionFloatsOverWhatItPasses()
    {
        AppDriver app;
        app.edit({"o!    ", " xxx  "});
        app.key(Qt::Key_Right, Qt::ShiftModifier);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Up})
            app.key(key, Qt::ControlModifier);
        QCOMPARE(app.rows(), QStringList({"   o! ", " xxx  "}));
        QCOMPARE(app.document().undoStack().count(), 1);
    }

    void rowsCopiedFromAFileLoseTheirQuotes()
    {
        AppDriver app;
        app.edit(blank());
        QApplication::clipboard()->setText("    \" o\",\n    \"xx\",\n");
        app.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app.editor().workspace().stamp().value().toStrings(), QStringList({" o", "xx"}));
        app.click({5, 0});
        COMPARE_CONTAINS(app.label("statusHint"), "left out");
    }

    void theClipboardHoldsPlainRows()
    {
        AppDriver app;
        app.edit({"xo    ", "!     ", "      ", "      "});
        app.key(Qt::Key_R);
        app.drag({{0, 0}, {1, 1}});
        app.key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "xo\n! \n");
        QApplication::clipboard()->setText("```\r\nxo\r\n\u00a0!\r\n```");
        app.key(Qt::Key_V, Qt::ControlModifier);
        app.key(Qt::Key_X);
        QCOMPARE(app.rows(), blank());
        app.click({3, 1});
        QCOMPARE(app.rows(), QStringList({"      ", "   ox ", "   !  ", "      "}));
        QApplication::clipboard()->clear();
        app.key(Qt::Key_V, Qt::ControlModifier);
        COMPARE_CONTAINS(app.label("statusHint"), "no rows");
    }

    void theKeyboardAlonePaints()
    {
        AppDriver app;
        app.edit(blank());
        app.key(Qt::Key_Down);
        app.keyDown(Qt::Key_Return);
        for (int i = 0; i < 3; ++i)
            app.key(Qt::Key_Right);
        app.keyUp(Qt::Key_Return);
        QCOMPARE(app.document().undoStack().count(), 1);
        COMPARE_CONTAINS(app.label("statusPosition"), "Cell 3, 1");
        app.key(Qt::Key_Backspace);
        app.key(Qt::Key_Left, Qt::ShiftModifier);
        app.key(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(app.rows(), QStringList({"      ", "xx    ", "  x   ", "      "}));
    }

    void rowsColumnsResizeAndCrop()
    {
        AppDriver app;
        app.edit({"ab", "cd"});
        app.hover({1, 1});
        app.key(Qt::Key_I);
        app.key(Qt::Key_U, Qt::ShiftModifier);
        QCOMPARE(app.rows(), QStringList({"ab ", "   ", "cd "}));
        app.key(Qt::Key_I, Qt::ControlModifier);
        app.key(Qt::Key_U, Qt::ControlModifier);
        QCOMPARE(app.rows(), QStringList({"a ", "c "}));
        app.expectDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("width")->setValue(3);
            dialog.findChild<QSpinBox*>("height")->setValue(4);
            dialog.accept();
        });
        app.key(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(app.rows(), QStringList({"   ", "   ", "a  ", "c  "}));
        app.key(Qt::Key_4);
        app.click({1, 2});
        app.trigger("crop");
        QCOMPARE(app.rows(), QStringList({"  ", "a@", "c "}));
    }

    void zoomKeepsTheCellUnderTheMouseAndPanningPaintsNothing()
    {
        AppDriver app;
        app.launch({WindowRequest::Screen::Edit});
        Canvas& canvas = app.editor().canvas();
        const QPointF spot = canvas.centreOf({22, 5});
        const Viewport fitted = canvas.view();
        QWheelEvent wheel(spot, spot, {}, {0, 360}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(canvas.viewport(), &wheel);
        QVERIFY(canvas.view().cellSize > 1.8 * fitted.cellSize);
        QCOMPARE(canvas.cellAt(spot), QPoint(22, 5));

        const auto pan = [&](Qt::MouseButton button) {
            app.mouse(QEvent::MouseButtonPress, {100, 100}, button);
            app.mouse(QEvent::MouseMove, {130, 90}, button);
            app.mouse(QEvent::MouseButtonRelease, {130, 90}, button);
        };
        const QPoint origin = canvas.view().origin;
        pan(Qt::MiddleButton);
        app.keyDown(Qt::Key_Space);
        pan(Qt::LeftButton);
        app.keyUp(Qt::Key_Space);
        QCOMPARE(canvas.view().origin, origin + QPoint(60, -20));
        QVERIFY(!app.document().isModified());
        app.key(Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(canvas.view().origin, fitted.origin);
    }

    void aLevelOfAnotherGameCannotBePainted()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, packAt(dataPath("stored/pack-1.json")).sliced(2));
        app.click({0, 0});
        app.key(Qt::Key_Delete);
        app.key(Qt::Key_F5);
        QVERIFY(!app.document().isModified());
        COMPARE_CONTAINS(app.label("statusHint"), "chess");
    }
};

TILECADE_SUITE(ToolsTest)
#include "tools_test.moc"
