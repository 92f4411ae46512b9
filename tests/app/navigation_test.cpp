#include "contract/registry.h"
#include "home/home_screen.h"
#include "home/level_cards.h"
#include "platformer/platformer_kind.h"
#include "replay/replay_file.h"
#include "schema/pack_writer.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QPushButton>

#include <atomic>

using namespace tilecade;
using namespace tilecade::test;

namespace {

std::atomic<int> checksOfWatchedLevel = 0;

/// The platformer's rules under another name, with no art, no menu and no built-in pack.
GameKind guestGame(const QString& id, const PlayTraits& traits)
{
    GameKind kind = platformerKind();
    kind.id = id;
    kind.traits = traits;
    kind.validate = [](const LevelSchema& level) {
        if (level.name() == u"Watched")
            ++checksOfWatchedLevel;
        return platformerKind().validate(level);
    };
    return kind;
}

LevelSchema guestLevel(const QString& game, const QString& name)
{
    LevelSchema level = levelOf(game, {"", "@ o", "xxx"}, "{}");
    level.properties.setText("name", name);
    return level;
}

} // namespace

class NavigationTest : public QObject {
    Q_OBJECT

    using Screen = WindowRequest::Screen;

    static bool walkTo(const AppDriver& app, const QString& page)
    {
        app.keyDown(Qt::Key_D);
        return app.playUntil([&] { return page == u"result" ? app.showsResult() : app.page() == page; });
    }

private slots:
    void initTestCase()
    {
        static const GameKind course = guestGame("guestCourse", {});
        static const GameKind rounds = guestGame("guestRounds", roundsForPoints);
        QVERIFY(registerGame(course));
        QVERIFY(registerGame(rounds));
    }

    void aScreenIsMadeWhenItIsNeeded()
    {
        AppDriver app;
        app.launch();
        QVERIFY(!app.window().findChild<GameScreen*>() && !app.window().findChild<EditorWindow*>());
        app.launch({Screen::Edit});
        QVERIFY(!app.window().findChild<GameScreen*>() && !app.window().findChild<HomeScreen*>());
        app.launch(Screen::Play, {levelOf({"", "@ o", "xxx"})});
        QVERIFY(!app.window().findChild<HomeScreen*>() && !app.window().findChild<EditorWindow*>());
        app.key(Qt::Key_Escape);
        app.clickButton("leave");
        QCOMPARE(app.page(), "HomeScreen");
        QCOMPARE(app.find<LevelCards>().pack().title, "pack");
    }

    void aFirstScreenThatFailsLeavesTheLevelList()
    {
        AppDriver app;
        app.answer("cannot be played", "Cancel");
        app.launch(Screen::Play, {levelOf({"xxx"})});
        QCOMPARE(app.page(), "HomeScreen");
        putFile(app.path("cut.replay"), "{");
        app.answer("cut.replay", "OK");
        app.launch({Screen::Home, app.path("cut.replay")});
        QCOMPARE(app.page(), "HomeScreen");
    }

    void aGameWithoutAMenuOrAPackPlaysFromTheUsersPacks()
    {
        AppDriver app;
        putFile(app.folders().levels() + "/Guest.json", writePack({guestLevel("guestCourse", "One")}));
        app.launch();
        app.key(Qt::Key_Tab);
        app.key(Qt::Key_End);
        app.key(Qt::Key_Right);
        app.key(Qt::Key_Return);
        QCOMPARE(app.game().session()->kind().id, "guestCourse");
        QVERIFY(walkTo(app, "VictoryScreen"));
        app.key(Qt::Key_Escape);
        QCOMPARE(app.label("packSummary"), "1 of 1 level won");
    }

    void theResultsOfAGameWithoutAMenuOfferNone()
    {
        AppDriver app;
        app.launch(Screen::Play, {guestLevel("guestRounds", "One")});
        QVERIFY(walkTo(app, "result"));
        QVERIFY(!app.game().findChild<QPushButton*>("gameMenu"));
        app.clickButton("restart");
        QCOMPARE(app.page(), "GameScreen");
        emit app.game().menuRequested();
        QCOMPARE(app.page(), "HomeScreen");
    }

    void theNextLevelIsNotCheckedAgainAfterTheLevelList()
    {
        AppDriver app;
        app.launch(Screen::Home, {guestLevel("guestRounds", "One"), guestLevel("guestRounds", "Watched")});
        app.window().grab(); // The cards are painted.
        QVERIFY(checksOfWatchedLevel.exchange(0) > 0);
        app.key(Qt::Key_Return);
        QVERIFY(walkTo(app, "result"));
        QVERIFY(app.find<QPushButton>("nextLevel").isVisible());
        app.clickButton("restart");
        QCOMPARE(checksOfWatchedLevel, 0);
    }

    void aLevelIsCheckedAgainWhenItsFileChanges()
    {
        AppDriver app;
        app.launch(Screen::Play, {levelOf({"", "@ o", "xxx"}), levelOf({"xxx"})});
        QVERIFY(!app.game().setup().hasNextLevel);
        putFile(app.path("pack.json"), writePack(Pack(2, levelOf({"", "@ o", "xxx"}))));
        app.window().openFile(app.path("pack.json"));
        app.key(Qt::Key_Return);
        QVERIFY(app.game().setup().hasNextLevel);
    }

    void aReplaysLevelIsEditedAsACopy()
    {
        AppDriver app;
        const LevelSchema level = guestLevel("guestCourse", "Recorded");
        putFile(app.path("run.replay"), writeReplay({level, 0, {scriptOf("600-")}}));
        app.launch({Screen::Home, app.path("run.replay")});
        app.clickButton("takeOver");
        app.key(Qt::Key_Escape);
        app.clickButton("editLevel");
        QCOMPARE(app.page(), "EditorWindow");
        QCOMPARE(app.document().pack(), Pack{level});
        COMPARE_CONTAINS(app.window().windowTitle(), "Recorded");
    }
};

TILECADE_SUITE(NavigationTest)
#include "navigation_test.moc"
