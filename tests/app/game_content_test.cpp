#include "achievements/achievement_tracker.h"
#include "contract/registry.h"
#include "home/pack_shelf.h"
#include "render/grid_painter.h"
#include "render/level_picture.h"
#include "schema/pack_writer.h"
#include "snake/snake_kind.h"
#include "sound/event_sounds.h"
#include "storage/key_texts.h"
#include "support/app_driver.h"
#include "support/levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

/// What a game brings besides its rules, tried on two games that are registered from outside.
class GameContentTest : public QObject {
    Q_OBJECT

    /// Snake's rules and nothing else: no art, packs, sounds or achievements.
    static GameKind bareKind(const QString& id)
    {
        const GameKind& snake = snakeKind();
        return {.id = id,
                .name = {"Worm"},
                .controls = snake.controls,
                .symbols = snake.symbols,
                .options = snake.options,
                .starterLevel = snake.starterLevel,
                .validate = snake.validate,
                .create = snake.create,
                .traits = snake.traits};
    }
    static LevelSchema wormLevel(const QString& game)
    {
        return levelOf(game, {">@ o x", "      "}, "{goal: 1}");
    }
    static QStringList baseNames(QStringList paths)
    {
        for (QString& path : paths)
            path = QFileInfo(path).baseName();
        return paths;
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        const QString path = m_folder.filePath("worms.json");
        putFile(path, writePack({wormLevel("worm")}));
        static const GameKind bare = bareKind("bare");
        static GameKind worm = bareKind("worm");
        worm.packs = {{.path = path, .title = {"Worms"}, .controlsHints = {{"Go → now"}}}};
        worm.sounds = {{EventType::Pickup, Sound::Growl, U'o'}};
        worm.achievements = {
            {"worm.apple", {"Apple"}, {"Eat."}, "trophy", 1, Total{countEvents<EventType::Pickup>}},
            {"worm.levels", {"Levels"}, {"Win."}, "trophy", 1, winsIn(path)}};
        QVERIFY(registerGame(bare));
        QVERIFY(registerGame(worm));
    }

    void aNewPackIsListedAfterTheOthers()
    {
        QCOMPARE(baseNames(Library::builtInPaths()).join(u' '), "meadow cavern citadel");
        QCOMPARE(baseNames(Library::arcadePaths()).join(u' '),
                 "adventure frost clockworks bomber arenas snake blocks worms");
        AppDriver app;
        app.launch();
        const QList<QTreeWidgetItem*> rows = app.find<PackShelf>().findItems("Worms", Qt::MatchExactly);
        QCOMPARE(rows.size(), 1);
        QCOMPARE(rows.first()->text(1), "0/1");
    }

    void achievementsGoByGameAndThoseForAllComeLast()
    {
        QStringList games;
        for (const Achievement& achievement : achievements())
            games.append(achievement.game);
        games.removeDuplicates();
        QCOMPARE(games, QStringList({"platformer", "adventure", "bomber", "snake", "blocks", "worm", ""}));
    }

    void aGameEarnsItsOwnAchievementsOnly()
    {
        const AppDriver app;
        Progress progress(app.folders());
        const Replay run{wormLevel("worm"), 0, {scriptOf("200-")}};
        AchievementTracker tracker(progress, "worm");
        const auto game = run.start();
        runReplay(**game, run, [&](const Game& state) { tracker.observe(state); });
        QCOMPARE((*game)->status(), Status::Won);
        progress.addRun(run, Status::Won);
        tracker.file();
        QVERIFY(progress.achievement("worm.apple").earned);
        QVERIFY(progress.achievement("worm.levels").earned);
        QCOMPARE(progress.achievement("any.games").count, 1);
        QCOMPARE(progress.achievement("snake.apples").count, 0);
    }

    void aGamesSoundsReplaceTheUsualOnes()
    {
        QVERIFY(soundOf(u"worm", {EventType::Pickup, {}, U'o'}) == Sound::Growl);
        QVERIFY(soundOf(u"worm", {EventType::Pickup, {}, U'i'}) == Sound::Coin);
        QVERIFY(soundOf(u"bare", {EventType::Pickup, {}, U'o'}) == Sound::Coin);
        QVERIFY(soundOf(u"no such game", {EventType::Win, {}}) == Sound::Win);
    }

    void aPacksHintFollowsTheKeys()
    {
        KeyBindings keys;
        keys.setKey(KeyBindings::slotOf(0, std::ranges::find(allButtons, Button::Right) - allButtons.begin()),
                    Qt::Key_F2);
        QCOMPARE(hintWithBoundKeys("Go → now", keys), "Go F2 now");
    }

    void withoutArtEachSymbolIsWrittenOnItsOwnColour()
    {
        ThemeLibrary themes;
        Theme& theme = themes.themeFor(wormLevel("bare"));
        QSet<QRgb> colors{theme.color(emptySymbol).rgb()};
        for (const SymbolInfo& info : snakeKind().symbols)
            colors.insert(theme.color(info.symbol).rgb());
        QCOMPARE(colors.size(), snakeKind().symbols.size() + 1);

        const Picture wide = theme.spritePicture({U'x', {0, 0, 1.5, 0.5}, {}}, 0, 100);
        QCOMPARE(QRect(wide.offset, wide.image.size()), QRect(0, 0, 150, 50));
        QVERIFY(wide.image.pixel(75, 25) != wide.image.pixel(20, 25));
    }

    void anUnknownGameIsDrawnOnABlueSky()
    {
        ThemeLibrary themes;
        const QImage picture = renderLevel(wormLevel("no such game"), themes);
        QCOMPARE(picture.pixelColor(16, 48).name(), "#34a6fb");
        QVERIFY(picture.pixelColor(16, 8) != picture.pixelColor(16, 48));
    }
};

TILECADE_SUITE(GameContentTest)
#include "game_content_test.moc"
