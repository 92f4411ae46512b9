#include "play/stage.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QComboBox>

using namespace tilecade;
using namespace tilecade::test;

class AdventurePlayTest : public QObject {
    Q_OBJECT

    using Screen = WindowRequest::Screen;

    static const Game& stateOf(const AppDriver& app) { return app.game().session()->game(); }
    static LevelSchema road(const QByteArray& options = "{}")
    {
        return levelOf("adventure", {"", "", "@ &" + QString(70, u' ') + "E", QString(74, u'x')}, options);
    }

private slots:
    void twoShareTheKeyboardAndTheScreenSplitsWhenTheyPart()
    {
        AppDriver app;
        app.launch(Screen::Home, {road()});
        app.key(Qt::Key_Return);
        QCOMPARE(app.page(), "AdventureMenu");
        for (const char* list : {"players", "helperForm"}) {
            app.find<QComboBox>(list).setFocus();
            app.key(Qt::Key_Down);
        }
        app.clickButton("startParty");
        QCOMPARE(stateOf(app).avatar(1).box.width(), 0.9);
        QTRY_COMPARE(app.find<Stage>().size(), app.window().size());
        app.keyDown(Qt::Key_D);
        QVERIFY(app.playUntil([&] { return stateOf(app).avatar(1).box.x() > 30; }));
        app.keyUp(Qt::Key_D);
        QCOMPARE(stateOf(app).avatar(0).box.x(), 0.1);
        QTRY_VERIFY(app.find<Stage>().isSplit());
        app.keyDown(Qt::Key_Right);
        QVERIFY(app.playUntil([&] { return stateOf(app).avatar(0).box.x() > 28; }));
        QTRY_VERIFY(!app.find<Stage>().isSplit());
    }

    void aWinGoesStraightOnUnlessTheNextLevelNeedsAHelper()
    {
        AppDriver app;
        app.launch(Screen::Play, {road(), road("{lives: 7}"), road("{needsHelper: true}")});
        app.keyDown(Qt::Key_Right);
        QVERIFY(app.playUntil([&] { return stateOf(app).report()["lives"] == 7; }));
        app.keyDown(Qt::Key_Right);
        QVERIFY(app.playUntil([&] { return app.page() == "AdventureMenu"; }));
        QCOMPARE(app.find<QComboBox>("players").currentText(), "2");
    }

    void theEditorTestPlaysWithOneOrTwo()
    {
        AppDriver app;
        app.launch(Screen::Edit, {road()});
        for (const int players : {1, 2}) {
            app.key(Qt::Key_F5, players == 2 ? Qt::ControlModifier : Qt::NoModifier);
            QCOMPARE(stateOf(app).players(), players);
            app.key(Qt::Key_Escape);
        }
    }
};

TILECADE_SUITE(AdventurePlayTest)
#include "adventure_play_test.moc"
