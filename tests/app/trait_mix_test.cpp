#include "contract/registry.h"
#include "play/game_screen.h"
#include "play/game_view.h"
#include "play/hud.h"
#include "render/game_art.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QLabel>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace tilecade;
using namespace tilecade::test;

namespace {

constexpr PlayTraits puzzleTraits{.camera = PlayTraits::Camera::ShowsBoard,
                                  .loss = PlayTraits::Loss::Waits,
                                  .steering = PlayTraits::Steering::Taps};

GameKind mixedKind;
GameArt mixedArt;
const GameKind* borrowedKind = nullptr;
int checksRun = 0;

/// The level, in a game that has its game's rules and art but other traits.
LevelSchema withTraits(LevelSchema level, const PlayTraits& traits)
{
    borrowedKind = findKind(level);
    mixedKind = *borrowedKind;
    mixedKind.id = "mixed";
    mixedKind.traits = traits;
    mixedKind.validate = [](const LevelSchema& checked) {
        ++checksRun;
        return borrowedKind->validate(checked);
    };
    mixedArt = **std::ranges::find(registeredArt(), borrowedKind, &GameArt::kind);
    mixedArt.kind = &mixedKind;
    if (!gameKinds().contains(&mixedKind) && registerGame(mixedKind))
        registerArt(mixedArt);
    level.properties.setText("game", mixedKind.id);
    return level;
}

/// Lava to the left and a coin to the right, in a board that is taller than a scrolling view.
LevelSchema tallStroll()
{
    QStringList rows(28, QString(8, u' '));
    return levelOf(rows << " @    o "
                        << "!xxxxxxx");
}

struct LoneScreen {
    LoneScreen()
    {
        settings.setQuickPlay(true);
        screen.resize(1280, 760);
        screen.show();
    }

    void holdUntilStopped(Qt::Key key)
    {
        QTest::keyPress(&screen, key);
        for (int tick = 0; tick < 10 * ticksPerSecond && screen.isRunning(); ++tick)
            screen.step();
    }
    const QLabel& label(const char* name) const { return *screen.findChild<QLabel*>(name); }

    QTemporaryDir home;
    UserFolders folders{home.filePath("config"), home.filePath("data")};
    ThemeLibrary themes;
    Progress progress{folders};
    Settings settings{folders.settingsFile()};
    GameScreen screen{themes, progress, settings};
};

} // namespace

/// Mixes of traits that no built-in game has.
class TraitMixTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeBoardKeepsClearOfThePlates()
    {
        LoneScreen lone;
        QVERIFY(lone.screen.start({withTraits(tallStroll(), puzzleTraits), "Puzzle"}));
        const auto& view = *lone.screen.findChild<GameView*>();
        const QRectF board = view.shownView().toPixels(QRectF(0, 0, 8, 30));
        const QLabel& time = lone.label("time");
        QVERIFY(time.isVisible());
        QCOMPARE_GE(board.top(), time.parentWidget()->geometry().bottom());
        QCOMPARE_LE(board.bottom(), view.height());
        QVERIFY(!lone.label("deaths").isVisible());
    }

    void aCounterWithoutASentenceShowsItsLabel()
    {
        LoneScreen lone;
        QVERIFY(lone.screen.start({withTraits(builtInPack("bomber").first(), puzzleTraits), "Puzzle"}));
        const Counter counter = lone.screen.session()->game().counters().first();
        QCOMPARE(lone.label("counter").text().simplified(),
                 counter.label.text() + u' ' + QString::number(counter.value));
    }

    void aTimedWinOnAFixedBoardLeavesAGhost()
    {
        LoneScreen lone;
        const QSignalSpy completed(&lone.screen, &GameScreen::completed);
        connect(&lone.screen, &GameScreen::completed, &lone.screen, &GameScreen::stop);
        const GameScreen::Setup setup{withTraits(tallStroll(), puzzleTraits), "Puzzle"};
        QVERIFY(lone.screen.start(setup));
        lone.holdUntilStopped(Qt::Key_Right);
        QCOMPARE(completed.size(), 1);
        QVERIFY(lone.screen.start(setup));
        QVERIFY(lone.screen.session()->ghost());
        QCOMPARE(lone.screen.session()->run().replay().seed, 0U);
    }

    void aTimedLossWaitsAndNeverCompletesTheLevel()
    {
        for (const PlayTraits::Loss loss : {PlayTraits::Loss::Waits, PlayTraits::Loss::EndsRound}) {
            LoneScreen lone;
            const QSignalSpy completed(&lone.screen, &GameScreen::completed);
            QVERIFY(lone.screen.start({withTraits(tallStroll(), {.loss = loss}), "Puzzle"}));
            lone.holdUntilStopped(Qt::Key_Left);
            QCOMPARE(lone.label("menuTitle").text(), "Level lost");
            QCOMPARE(completed.size(), 0);
        }
    }

    void aLevelIsCheckedOnceForAllItsAttempts()
    {
        LoneScreen lone;
        const LevelSchema level = withTraits(tallStroll(), puzzleTraits);
        checksRun = 0;
        QVERIFY(lone.screen.start({level, "Puzzle"}));
        lone.screen.step();
        QTest::keyClick(&lone.screen, Qt::Key_R);
        QCOMPARE(lone.screen.session()->game().tick(), 0);
        QCOMPARE(checksRun, 1);
    }
};

TILECADE_SUITE(TraitMixTest)
#include "trait_mix_test.moc"
