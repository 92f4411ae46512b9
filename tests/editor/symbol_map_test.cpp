#include "panels/problems_panel.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>

using namespace tilecade;
using namespace tilecade::test;

class SymbolMapTest : public QObject {
    Q_OBJECT

    static Pack theirs() { return {levelOf({"     $", " @  = ", "###^##"}), levelOf({"   ", "@ $", "###"})}; }
    static Pack ours() { return {levelOf({"     o", " @  = ", "xxx!xx"}), levelOf({"   ", "@ o", "xxx"})}; }

    static void choose(QDialog& dialog, const QString& symbol, const QString& tile)
    {
        auto* choice = dialog.findChild<QComboBox*>("symbol " + symbol);
        choice->setCurrentIndex(choice->findText(tile));
    }

private slots:
    void openingOffersOneStepForThePack()
    {
        AppDriver app;
        app.expectSymbolMap(&QDialog::accept);
        app.launch(WindowRequest::Screen::Edit, theirs());
        QCOMPARE(app.document().pack(), ours());
        QCOMPARE(app.document().undoStack().count(), 1);
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.document().pack(), theirs());
        QVERIFY(!app.document().isModified());
    }

    void theVerdictNamesWhatWasLeftUnknown()
    {
        AppDriver app;
        app.expectSymbolMap(&QDialog::reject);
        app.launch(WindowRequest::Screen::Edit, theirs());
        QCOMPARE(app.document().pack(), theirs());
        QTRY_VERIFY(app.editor().analyzer().judgement(0));
        COMPARE_CONTAINS(app.editor().analyzer().judgement(0)->solution.reason, "'$', '#', '^'");
    }

    void aKnownSymbolCanBeRemappedWithAPreview()
    {
        AppDriver app;
        app.expectNoSymbolMap();
        app.launch(WindowRequest::Screen::Edit, ours());
        app.expectSymbolMap([](QDialog& dialog) {
            const auto status = [&] { return dialog.findChild<QLabel*>("mappedStatus")->text(); };
            choose(dialog, "o", "Empty");
            QVERIFY(QTest::qWaitFor([&] { return status().contains("no coin"); }));
            choose(dialog, "=", "Coin");
            QVERIFY(QTest::qWaitFor([&] { return status() == "Ready to play"; }));
            dialog.accept();
        });
        app.trigger("mapSymbols");
        QCOMPARE(app.rows(), QStringList({"      ", " @  o ", "xxx!xx"}));
    }

    void theReadersWarningsOutliveTheMapping()
    {
        AppDriver app;
        putFile(app.path("a.js"), "a = ['   ', '@ o', '###'];\n// b = ['o  ', '@  ', '###'];");
        app.expectSymbolMap(&QDialog::accept);
        app.launch({WindowRequest::Screen::Edit, app.path("a.js")});
        QCOMPARE(app.document().level(), ours().last());
        QTRY_VERIFY(app.editor().analyzer().judgement(0));
        QCOMPARE(app.find<ProblemsPanel>()
                     .findChild<QListWidget*>()
                     ->findItems("line 2", Qt::MatchContains)
                     .size(),
                 1);
    }

    void playingKeepsAMappedCopy()
    {
        AppDriver app;
        app.expectSymbolMap(&QDialog::accept);
        app.launch(WindowRequest::Screen::Home, theirs());
        QCOMPARE(packAt(app.folders().levels() + "/pack.json"), ours());
        QCOMPARE(packAt(app.path("pack.json")), theirs());
    }

    void playAsksOnlyAboutTerrain()
    {
        AppDriver app;
        app.expectNoSymbolMap();
        app.launch(WindowRequest::Screen::Play, {levelOf({"*  ", "@ o", "xxx"})});
        QCOMPARE(app.page(), "GameScreen");
        app.expectSymbolMap(&QDialog::accept);
        app.launch(WindowRequest::Screen::Play, {levelOf({"   ", "@ o", "###"})});
        QCOMPARE(app.game().session()->level(), ours().last());
    }
};

TILECADE_SUITE(SymbolMapTest)
#include "symbol_map_test.moc"
