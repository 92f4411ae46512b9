#include "contract/registry.h"
#include "document/reshape.h"
#include "panels/pack_list.h"
#include "schema/pack_writer.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QCheckBox>
#include <QDialog>
#include <QInputDialog>
#include <QJsonArray>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QToolBar>

using namespace tilecade;
using namespace tilecade::test;

class EditorComfortsTest : public QObject {
    Q_OBJECT

    using Screen = WindowRequest::Screen;

    static QStringList grown(const QStringList& rows, QSize size, Qt::Alignment anchor)
    {
        return resizedWithTerrain(SymbolGrid::fromStrings(rows), size, anchor, *gameKinds().first())
            .toStrings();
    }
    static QAction* itemOf(const AppDriver& app, const char* menuName, const QString& text)
    {
        auto& menu = app.find<QMenu>(menuName);
        emit qobject_cast<QMenu*>(menu.parent())->aboutToShow();
        emit menu.aboutToShow();
        const QList<QAction*> items = menu.actions();
        const auto found = std::ranges::find(items, text, &QAction::text);
        return found == items.end() ? nullptr : *found;
    }

private slots:
    void thePickerTakesASymbolAndGoesBackToTheTool()
    {
        AppDriver app;
        app.edit({"  o", "@  ", "xxx"});
        app.key(Qt::Key_F);
        app.key(Qt::Key_C);
        app.click({2, 0});
        QCOMPARE(app.editor().workspace().symbol(), U'o');
        QCOMPARE(app.editor().workspace().tool(), ToolId::Fill);
        QVERIFY(!app.document().isModified());
    }

    void theToolBarStaysPutAndThePaletteNamesEverySymbol()
    {
        Pack starters;
        for (const GameKind* kind : gameKinds())
            starters.append(kind->starterLevel());
        AppDriver app;
        app.launch(Screen::Edit, starters);
        const auto places = [&] {
            QCoreApplication::processEvents();
            QList<QRect> all;
            for (QAction* action : app.find<QToolBar>("toolBar").actions())
                all.append(action->isVisible() ? app.find<QToolBar>("toolBar").actionGeometry(action)
                                               : QRect());
            return all;
        };
        const QList<QRect> first = places();
        for (int index = 1; index < starters.size(); ++index) {
            app.document().setCurrentIndex(index);
            QCOMPARE(places(), first);
            const QString name = app.document().kind()->symbols.first().name.text();
            QVERIFY(!app.find<QListWidget>("palette").findItems(name, Qt::MatchEndsWith).isEmpty());
        }
    }

    void aSelectionTurnsAboutItsMiddleAndUncoversWhatItLayOn()
    {
        AppDriver app;
        app.edit({" ! ", "xxo", "   "});
        app.editor().workspace().setSelection({0, 1, 3, 1});
        app.key(Qt::Key_Z);
        QCOMPARE(app.rows(), QStringList({" x ", " x ", " o "}));
        app.key(Qt::Key_Z);
        QCOMPARE(app.rows(), QStringList({" ! ", "oxx", "   "}));

        app.edit({"xxo"});
        app.trigger("selectAll");
        app.trigger("rotateLeft");
        COMPARE_CONTAINS(app.label("statusHint"), "would not fit");

        const LevelSchema snake = levelOf("snake", {">@"}, "{}");
        QCOMPARE(rotated(snake.rows, Turn::Clockwise, findKind(snake)).toStrings(), QStringList({"v", "@"}));
        QCOMPARE(rotated(snake.rows, Turn::Anticlockwise, findKind(snake)).toStrings(),
                 QStringList({"@", "^"}));
    }

    void mirroredPaintingIsOneStepAndLeavesOnePlayer()
    {
        AppDriver app;
        app.edit({"     ", "     ", "     "});
        app.key(Qt::Key_M);
        app.trigger("mirrorY");
        app.drag({{0, 0}, {1, 0}});
        app.editor().workspace().setSymbol(U'@');
        app.click({1, 1});
        QCOMPARE(app.rows(), QStringList({"xx xx", " @   ", "xx xx"}));
        QCOMPARE(app.document().undoStack().count(), 2);
    }

    void allOfOneSymbolAreMovedFilledAndDeletedAlone()
    {
        AppDriver app;
        app.edit({"     ", "o x o", "xxoxx"});
        const auto selectAt = [&](QPoint cell) {
            app.key(Qt::Key_S);
            app.click(cell);
        };
        selectAt({0, 1});
        app.key(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(app.rows(), QStringList({"o   o", "  o  ", "xx xx"}));
        app.key(Qt::Key_Delete);
        QCOMPARE(app.rows(), QStringList({"     ", "  x  ", "xx xx"}));
        QVERIFY(app.editor().workspace().selection().isEmpty());
        selectAt({2, 1});
        app.key(Qt::Key_2);
        app.trigger("fillSelection");
        QCOMPARE(app.rows(), QStringList({"     ", "  !  ", "!! !!"}));
    }

    void resizingExtendsTheFloorAndMovesTheWalls()
    {
        const QStringList room{"xxxx", "x  x", "x@ox", "x  x", "x  x", "x!xx"};
        QCOMPARE(grown(room, {6, 7}, Qt::AlignLeft | Qt::AlignBottom),
                 QStringList({"xxxxxx", "x    x", "x    x", "x@o  x", "x    x", "x    x", "x!xxxx"}));
        QCOMPARE(grown({" @o", "x!!"}, {5, 3}, Qt::AlignLeft | Qt::AlignTop),
                 QStringList({" @o  ", "x!!!!", "x!!!!"}));
        QCOMPARE(grown(room, {2, 2}, Qt::AlignLeft | Qt::AlignTop), QStringList({"xx", "x "}));

        AppDriver app;
        app.edit({"@o", "xx"});
        app.expectDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("width")->setValue(4);
            dialog.findChild<QCheckBox*>("extendTerrain")->click();
            dialog.accept();
        });
        app.trigger("resize");
        QCOMPARE(app.rows(), QStringList({"@o  ", "xxxx"}));
    }

    void aWholeLevelGoesToAnotherWindow()
    {
        const LevelSchema copied = builtInPack("clockworks").first();
        AppDriver from;
        from.launch(Screen::Edit, {copied});
        from.find<PackList>().setFocus();
        from.key(Qt::Key_C, Qt::ControlModifier);
        AppDriver to;
        to.edit({"@o"});
        to.key(Qt::Key_V, Qt::ControlModifier);
        to.trigger("pasteLevel");
        QCOMPARE(to.document().pack().mid(1), Pack(2, copied));
    }

    void aNamedStampOutlivesTheProgram()
    {
        AppDriver app;
        app.edit({"xo ", "   "});
        app.editor().workspace().setSelection({0, 0, 2, 1});
        app.expectDialog([](QDialog& dialog) {
            static_cast<QInputDialog&>(dialog).setTextValue("Coin & wall");
            dialog.accept();
        });
        app.trigger("keepStamp");

        app.edit({"   ", "   "});
        QAction* stamp = itemOf(app, "stamps", "Coin && wall");
        QVERIFY(stamp);
        stamp->trigger();
        app.click({1, 1});
        QCOMPARE(app.rows(), QStringList({"   ", " xo"}));
        QVERIFY(app.editor().stamps().remove(app.editor().stamps().read()->first()));
        QVERIFY(!itemOf(app, "stamps", "Coin && wall"));
    }

    void aRecentFileOpensFromTheMenu()
    {
        AppDriver app;
        app.edit({"@o"});
        putFile(app.path("other.json"), writePack({levelOf({"o@"})}));
        app.window().openFile(app.path("other.json"));
        QAction* recent = itemOf(app, "recentFiles", "pack.json");
        QVERIFY(recent);
        recent->trigger();
        QCOMPARE(app.rows(), QStringList{"@o"});
    }

    void theTextViewTypesOverCellsAndAHintHasLines()
    {
        AppDriver app;
        app.edit({"xxxx", "@  o"});
        app.key(Qt::Key_T, Qt::ControlModifier);
        app.type("!o");
        app.key(Qt::Key_Backspace);
        QCOMPARE(app.rows().first(), "! xx");
        app.key(Qt::Key_Insert);
        app.type("v");
        QCOMPARE(app.rows().first(), "!v xx");

        app.find<QPlainTextEdit>("hint").setFocus();
        app.type("Run");
        app.key(Qt::Key_Return);
        app.type("Jump");
        QCOMPARE(app.document().level().hint(), "Run\nJump");
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.find<QPlainTextEdit>("hint").toPlainText(), "");
    }

    void theCamerasFrameDimsWhatIsOutOfSight()
    {
        AppDriver app;
        app.edit(QStringList(20, QString(70, u' ')));
        app.hover({2, 10});
        const auto colorAt = [&](QPoint cell) {
            return app.editor().canvas().viewport()->grab().toImage().pixelColor(
                app.editor().canvas().centreOf(cell).toPoint());
        };
        const QColor near = colorAt({12, 10});
        const QColor far = colorAt({60, 10});
        app.key(Qt::Key_V);
        QVERIFY(colorAt({12, 10}) == near && colorAt({60, 10}).lightness() < far.lightness());
    }

    void aBlocksOrderIsTypedFromOne()
    {
        AppDriver app;
        app.launch(Screen::Edit, {levelOf("blocks", QStringList(6, "        "), "{}")});
        app.find<QLineEdit>("sequence").setFocus();
        app.type("2 1, 7");
        QCOMPARE(optionValue(app.document().level(), u"sequence").toArray(), QJsonArray({1, 0, 6}));
    }
};

TILECADE_SUITE(EditorComfortsTest)
#include "comforts_test.moc"
