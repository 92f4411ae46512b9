#include "canvas/sign_field.h"
#include "panels/palette_panel.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/piece_levels.h"
#include "support/suite.h"

#include <QDialog>
#include <QListWidget>
#include <QPushButton>

using namespace tilecade;
using namespace tilecade::test;

class MakerPiecesTest : public QObject {
    Q_OBJECT

    static void choose(const AppDriver& app, const QString& name)
    {
        QListWidget& list = app.find<PalettePanel>().list();
        for (int row = 0; row < list.count(); ++row) {
            if (list.item(row)->data(Qt::AccessibleTextRole) != name)
                continue;
            list.scrollToItem(list.item(row));
            QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                              list.visualItemRect(list.item(row)).center());
        }
    }

    static SignTexts textsOf(const AppDriver& app) { return signTextsOf(app.document().level().properties); }

    static LevelSchema withTwoSigns()
    {
        LevelSchema level = pieceLevelOf({"      ", " ?> ? ", "@    o"});
        setSignTexts(level.properties, {{{1, 1}, "left"}, {{4, 1}, "right"}});
        return level;
    }

private slots:
    void thePaletteNamesAndGroupsEveryPiece()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, {levelOf("adventure", {"   ", "@ o"}, "{}")});
        const QListWidget& list = app.find<PalettePanel>().list();
        QStringList headings;
        for (int row = 0; row < list.count(); ++row) {
            if (list.item(row)->icon().isNull())
                headings.append(list.item(row)->text());
        }
        QCOMPARE(headings.join(u'/'),
                 "Basics/Dangers/Switches/Pick-ups/Moving ground/Keys and locks/Teleporters");
        QCOMPARE(list.count() - headings.size(), std::ssize(adventure::tileTable()));
        choose(app, "Lift");
        QCOMPARE(app.editor().workspace().symbol(), U'I');
        COMPARE_CONTAINS(app.label("symbolDescription"), "Sets off upwards");
        app.key(Qt::Key_7);
        QCOMPARE(app.editor().workspace().symbol(), U'M');
    }

    void theFirstPieceRaisesTheFormatInTheSameStep()
    {
        AppDriver app;
        const LevelSchema level = levelOf("adventure", {"    ", "@  o"}, "{}");
        app.launch(WindowRequest::Screen::Edit, {level});
        choose(app, "Spring");
        app.click({9, 9});
        QVERIFY(app.document().level() == level);
        app.drag({{0, 0}, {1, 0}, {2, 0}});
        QVERIFY(app.rows().first() == "SSS " && app.document().level().format() == 2);
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.document().level() == level);
        app.key(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(app.rows().first() == "SSS " && app.document().level().format() == 2);
    }

    void symbolsThatWouldComeAliveAreShownFirst_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("row");
        QTest::addColumn<int>("format");
        QTest::newRow("cancel") << ""
                                << " ^^#N" << 1;
        QTest::newRow("keep") << "keepSymbols"
                              << "S^^#N" << 2;
        QTest::newRow("erase") << "eraseSymbols"
                               << "S  # " << 2;
    }

    void symbolsThatWouldComeAliveAreShownFirst()
    {
        QFETCH(QString, button);
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, {levelOf("adventure", {" ^^#N", "@   o"}, "{}")});
        choose(app, "Spring");
        QStringList listed;
        app.expectDialog([&](QDialog& dialog) {
            for (const QListWidgetItem* item :
                 dialog.findChild<QListWidget*>()->findItems({}, Qt::MatchContains))
                listed.append(item->text());
            if (button.isEmpty())
                dialog.reject();
            else
                dialog.findChild<QPushButton*>(button)->click();
        });
        app.click({0, 0});
        QTRY_VERIFY(app.dialogsAreDone());
        QCOMPARE(listed.size(), 2);
        COMPARE_CONTAINS(listed.first(), "Spikes: 2 cells, the first at 1, 0");
        QTEST(app.rows().first(), "row");
        QTEST(app.document().level().format(), "format");
    }

    void movingUnknownSymbolsLeavesTheFormat()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, {levelOf("adventure", {"^   ", "@  o"}, "{}")});
        app.editor().workspace().setSelection({0, 0, 1, 1});
        app.key(Qt::Key_Right, Qt::ControlModifier);
        QVERIFY(app.rows().first() == " ^  " && app.document().level().format() == 1);
    }

    void aSignIsTypedWhereItIsPlaced()
    {
        AppDriver app;
        app.launch(WindowRequest::Screen::Edit, {levelOf("adventure", {"    ", "@  o"}, "{}")});
        choose(app, "Sign");
        app.click({2, 1});
        app.type("be <b>1");
        app.key(Qt::Key_Return);
        QVERIFY(app.find<SignField>().isHidden());
        QCOMPARE(textsOf(app), SignTexts({{{2, 1}, "be <b>1"}}));
        app.click({2, 1});
        app.type("no");
        app.key(Qt::Key_Escape);
        QCOMPARE(textsOf(app), SignTexts({{{2, 1}, "be <b>1"}}));
        app.click({2, 1}, Qt::RightButton);
        QVERIFY(app.document().level().properties.value(u"signs").isUndefined());
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(textsOf(app), SignTexts({{{2, 1}, "be <b>1"}}));
    }

    void textsMoveWithTheirSigns()
    {
        AppDriver app;
        const LevelSchema level = withTwoSigns();
        app.launch(WindowRequest::Screen::Edit, {level});
        Workspace& workspace = app.editor().workspace();
        workspace.setSelection({0, 1, 6, 1});
        app.trigger("flipX");
        QCOMPARE(app.rows().at(1), " ? <? ");
        QCOMPARE(textsOf(app), SignTexts({{{4, 1}, "left"}, {{1, 1}, "right"}}));

        // Over the other one, and off it again.
        workspace.setSelection({1, 1, 1, 1});
        for (int step = 0; step < 4; ++step)
            app.key(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(textsOf(app), SignTexts({{{4, 1}, "left"}, {{5, 1}, "right"}}));
        app.trigger("insertRowAbove");
        app.trigger("insertColumnLeft");
        QCOMPARE(textsOf(app), SignTexts({{{4, 2}, "left"}, {{6, 2}, "right"}}));

        workspace.setSelection({4, 2, 1, 1});
        app.trigger("cut");
        app.trigger("paste");
        app.click({0, 0});
        QCOMPARE(textsOf(app), SignTexts({{{0, 0}, "left"}, {{6, 2}, "right"}}));
        app.trigger("deleteRow");
        QCOMPARE(textsOf(app), SignTexts({{{6, 1}, "right"}}));
        app.document().undoStack().setIndex(0);
        QVERIFY(app.document().level() == level);
    }

    void typingRowsKeepsTheTexts()
    {
        Document document;
        document.reset({withTwoSigns()});
        const auto retype = [&](const QString& row) {
            const SymbolGrid rows = SymbolGrid::fromStrings({"", row, "@    o"});
            QVERIFY(document.reshape(document.signTags().taggedLike(document.level(), rows), {}));
            QVERIFY(document.rows() == rows);
        };
        retype("    ?> ?");
        QCOMPARE(signTextsOf(document.level().properties), SignTexts({{{4, 1}, "left"}, {{7, 1}, "right"}}));
        retype("?    > ? ?");
        QCOMPARE(signTextsOf(document.level().properties), SignTexts({{{0, 1}, "left"}, {{7, 1}, "right"}}));
    }
};

TILECADE_SUITE(MakerPiecesTest)
#include "maker_pieces_test.moc"
