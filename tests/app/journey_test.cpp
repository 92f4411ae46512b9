#include "home/level_cards.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QDropEvent>
#include <QMimeData>

using namespace tilecade;
using namespace tilecade::test;

class JourneyTest : public QObject {
    Q_OBJECT

private slots:
    void drawTestPlaySaveAndPlayFromTheList()
    {
        AppDriver app;
        app.launch();
        app.clickButton("editor");
        QCOMPARE(app.page(), "EditorWindow");
        app.drag({{10, 11}, {16, 11}});
        app.click({26, 14}, Qt::RightButton);
        app.key(Qt::Key_3);
        app.click({13, 10});
        app.key(Qt::Key_4);
        app.click({11, 10});
        const LevelSchema drawn = app.document().level();
        QCOMPARE(drawn.rows.findAll(U'@'), QList<QPoint>({{11, 10}}));
        app.key(Qt::Key_Equal, Qt::ControlModifier);
        const Viewport view = app.editor().canvas().view();

        app.key(Qt::Key_F5);
        QCOMPARE(app.page(), "GameScreen");
        app.keyDown(Qt::Key_Right);
        QTRY_COMPARE_WITH_TIMEOUT(app.game().session()->game().status(), Status::Won,
                                  60000); // On the real clock.
        app.key(Qt::Key_Escape);
        QCOMPARE(app.page(), "EditorWindow");
        QCOMPARE(app.document().level(), drawn);
        QCOMPARE(app.document().undoStack().index(), 4);
        QCOMPARE(app.editor().canvas().view().origin, view.origin);
        QCOMPARE(app.editor().canvas().view().cellSize, view.cellSize);

        app.chooseFile(app.folders().levels() + "/Mine");
        app.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(packAt(app.folders().levels() + "/Mine.json"), Pack{drawn});

        app.launch();
        app.key(Qt::Key_Tab);
        app.key(Qt::Key_End);
        QCOMPARE(app.find<LevelCards>().pack().title, "Mine");
        app.key(Qt::Key_Right);
        app.key(Qt::Key_Return);
        QCOMPARE(app.game().session()->level(), drawn);
        app.keyDown(Qt::Key_D);
        QVERIFY(app.playUntil([&] { return app.page() == "VictoryScreen"; }));
        app.key(Qt::Key_Escape);
        QCOMPARE(app.label("packSummary"), "1 of 1 level won");
    }

    void aBuiltInLevelIsSavedAsACopy()
    {
        AppDriver app;
        app.launch();
        app.key(Qt::Key_Return);
        const LevelSchema original = app.game().session()->level();
        QCOMPARE(original, packAt(campaignFiles().first()).first());
        app.key(Qt::Key_Escape);
        app.key(Qt::Key_E);
        QCOMPARE(app.page(), "EditorWindow");
        app.click({1, 1});
        app.key(Qt::Key_S, Qt::ControlModifier);
        const Pack saved = packAt(app.folders().levels() + '/' + original.name() + ".json");
        QCOMPARE(saved, app.document().pack());
        QVERIFY(saved.first() != original);
    }

    void aDroppedFileOpensAndIsRemembered()
    {
        AppDriver app;
        app.launch();
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(dataPath("files/wrapped.js"))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&app.window(), &enter);
        QCoreApplication::sendEvent(&app.window(), &drop);
        QTRY_COMPARE(app.find<LevelCards>().pack().title, "wrapped");

        app.chooseFile(dataPath("files/cut-short.json"));
        app.answer("cut-short.json: line 6", "OK");
        app.clickButton("openButton");
        app.launch();
        app.key(Qt::Key_Tab);
        app.key(Qt::Key_End);
        QCOMPARE(app.find<LevelCards>().pack().title, "wrapped");
    }
};

TILECADE_SUITE(JourneyTest)
#include "journey_test.moc"
