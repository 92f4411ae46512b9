#include "panels/minimap.h"
#include "panels/pack_list.h"
#include "panels/problems_panel.h"
#include "panels/text_view.h"
#include "schema/pack_writer.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>

using namespace tilecade;
using namespace tilecade::test;

class PanelsTest : public QObject {
    Q_OBJECT

    static QString contents(const AppDriver& app)
    {
        QStringList levels;
        for (const LevelSchema& level : app.document().pack())
            levels.append(level.rows.toStrings().first().trimmed());
        return levels.join(u',');
    }

private slots:
    void levelsAreAddedCopiedRenamedDraggedAndDeleted()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, {levelOf({"a"}), levelOf({"b"})});
        app.trigger("duplicateLevel");
        app.answer("Which game", "Platformer");
        app.trigger("addLevel");
        QCOMPARE(contents(app), "a,a,,b");
        app.key(Qt::Key_F2);
        app.type("Fresh");
        app.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(packAt(app.path("pack.json"))[2].name(), "Fresh");

        auto& list = app.find<PackList>();
        const auto rowRect = [&](int row) { return list.visualRect(list.model()->index(row, 0)); };
        list.scrollToBottom();
        QTest::mousePress(list.viewport(), Qt::LeftButton, {}, rowRect(3).center());
        QTest::mouseMove(list.viewport(), rowRect(0).topLeft() + QPoint(20, 2));
        QTest::mouseRelease(list.viewport(), Qt::LeftButton, {}, rowRect(0).topLeft() + QPoint(20, 2));
        QCOMPARE(contents(app), "b,a,a,");
        QCOMPARE(list.currentIndex().row(), 0);
        app.key(Qt::Key_Delete);
        QCOMPARE(contents(app), "a,a,");
        app.document().undoStack().setIndex(0);
        QCOMPARE(contents(app), "a,b");
    }

    void undoShowsTheLevelThatItChanged()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, {levelOf({"a"}), levelOf({"b"})});
        app.click({0, 0});
        app.key(Qt::Key_PageDown, Qt::ControlModifier);
        QCOMPARE(app.document().currentIndex(), 1);
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.rows(), QStringList{"a"});
        QCOMPARE(app.find<PackList>().currentIndex().row(), 0);
    }

    void eachLevelKeepsItsZoomAndScroll()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit,
                   {{SymbolGrid(QSize(400, 100))}, levelOf({"b"}), levelOf({"c"})});
        const auto view = [&] {
            const Viewport shown = app.editor().canvas().view();
            return std::pair(shown.cellSize, shown.origin);
        };
        app.editor().canvas().zoomBy(10);
        app.editor().canvas().centreOn({350, 80});
        const auto first = view();
        app.trigger("nextLevel");
        QVERIFY(app.editor().canvas().view().visibleCells().contains(0, 0));
        app.editor().canvas().zoomBy(-2);
        const auto second = view();
        app.trigger("moveLevelUp");
        QCOMPARE(view(), second);
        app.trigger("deleteLevel");
        QCOMPARE(view(), first);
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(view(), second);

        app.editor().rebuild();
        QTRY_COMPARE(view(), second);
        app.trigger("nextLevel");
        QCOMPARE(view(), first);

        app.trigger("save");
        putFile(app.path("pack.json"), writePack(app.document().pack().first(2)));
        QTRY_COMPARE(app.document().levelCount(), 2);
        QCOMPARE(view(), first);
    }

    void renamingTwiceKeepsTheTypingAndShowsThePanel()
    {
        QTest::failOnWarning(QRegularExpression("edit"));
        AppDriver app;
        app.edit({"a"});
        app.find<QDockWidget>("levelsPanel").hide();
        app.key(Qt::Key_F2);
        app.type("Fre");
        app.key(Qt::Key_F2);
        app.type("sh");
        app.key(Qt::Key_Return);
        QTRY_COMPARE(app.document().level().name(), "Fresh");
        QVERIFY(app.find<PackList>().isVisible());
    }

    void theFormEditsPropertiesAndSharesUndo()
    {
        AppDriver app;
        app.edit({"a"});
        app.find<QLineEdit>("name").setFocus();
        app.type("Big fire 1");
        QCOMPARE(app.document().level().name(), "Big fire 1");
        app.find<QComboBox>("look").setFocus();
        app.key(Qt::Key_Down);
        QCOMPARE(app.document().level().options(), QJsonObject({{"look", "cavern"}}));
        app.find<QLineEdit>("name").setFocus();
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.find<QComboBox>("look").currentText(), "Meadow");
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.find<QLineEdit>("name").text(), "");
        QVERIFY(!app.document().isModified());
    }

    void theTextViewKeepsInStep()
    {
        AppDriver app;
        app.edit({"   ", "a\n\u00a0"});
        app.key(Qt::Key_T, Qt::ControlModifier);
        auto& text = app.find<TextView>();
        QTRY_VERIFY(text.hasFocus());
        app.click({1, 0});
        QVERIFY(text.toPlainText().startsWith(" x \na"));
        text.setFocus();
        app.key(Qt::Key_Home, Qt::ControlModifier);
        app.type("o!");
        QCOMPARE(app.rows(), QStringList({"o! ", "a\n\u00a0"}));
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(text.toPlainText().startsWith(" x \n"));
    }

    void problemsFollowTheDrawingAndLeadToTheirCell()
    {
        AppDriver app;
        app.edit({"   ", "@ O", "хXx"});
        auto& list = *app.find<ProblemsPanel>().findChild<QListWidget*>();
        QTRY_COMPARE(list.count(), 4);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(1)).center());
        QCOMPARE(app.editor().workspace().selection(), QRect(2, 1, 1, 1));
        app.clickButton("replaceLookAlikes");
        QCOMPARE(app.rows(), QStringList({"   ", "@ o", "xxx"}));
        QCOMPARE(app.document().undoStack().count(), 1);
        QTRY_COMPARE(list.item(0)->text(), "No problems");
        app.click({0, 0});
        QTRY_VERIFY(list.item(0)->text().contains("inside a wall"));
    }

    void theMinimapMovesTheView()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, {{SymbolGrid(QSize(400, 100))}});
        Canvas& canvas = app.editor().canvas();
        canvas.zoomBy(12);
        auto& map = app.find<Minimap>();
        QTest::mouseClick(&map, Qt::LeftButton, {}, {map.width() - 12, map.height() / 2});
        QVERIFY(canvas.view().visibleCells().left() > 340);
    }

    void eachOverlayCanBeTurnedOff()
    {
        AppDriver app;
        app.edit({"           ", "   =       ", "           ", "@        o ", "xxxxxxxxxxx"});
        QTRY_VERIFY_WITH_TIMEOUT(app.editor().insight().spotlight.route(), 60000);
        app.hover({5, 3});
        for (const char* overlay : {"showGrid", "showPaths", "showMoves", "showRoute", "showReach"}) {
            const QImage before = app.editor().canvas().grab().toImage();
            app.trigger(overlay);
            QVERIFY2(app.editor().canvas().grab().toImage() != before, overlay);
        }
    }
};

TILECADE_SUITE(PanelsTest)
#include "panels_test.moc"
