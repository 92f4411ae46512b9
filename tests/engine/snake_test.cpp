#include "contract/pack_reader.h"
#include "contract/registry.h"
#include "snake/snake_game.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QFileInfo>

using namespace tilecade;
using namespace tilecade::test;

class SnakeTest : public QObject {
    Q_OBJECT

    /// At speed 10, a step each tick.
    static SnakeGame after(const QStringList& rows, const QString& script, const QByteArray& options = {},
                           quint64 seed = 0)
    {
        const LevelSchema level =
            levelOf("snake", rows, "{speed: 10, specialApples: false, " + options + "}");
        SnakeGame game(level, seed);
        runReplay(game, {level, seed, {scriptOf(script)}});
        return game;
    }

    static QPoint headOf(const SnakeGame& game) { return game.body().front().cell; }
    static int lengthOf(const SnakeGame& game) { return static_cast<int>(game.body().size()); }
    static QString errorOf(const QStringList& rows, const QByteArray& options = "{}")
    {
        return startGame(levelOf("snake", rows, options)).error();
    }

private slots:
    void theFirstStepComesAfterOneInterval()
    {
        const std::array intervals{64, 32, 16, 8, 6, 5, 4, 3, 2, 1};
        for (int speed = 1; speed <= 10; ++speed) {
            SnakeGame game(levelOf("snake", {">@    o"}, "{speed: " + QByteArray::number(speed) + "}"), 0);
            while (headOf(game).x() == 1)
                game.step({});
            QCOMPARE(game.tick(), intervals.at(speed - 1));
        }
    }

    void aLoneHeadGrowsToFour()
    {
        QCOMPARE(after({"@       o"}, "2-").snapshot().toStrings(), QStringList{">>@     o"});
        QCOMPARE(after({"@       o"}, "5-").snapshot().toStrings(), QStringList{"  >>>@  o"});
    }

    void turnsQueueAndNeverGoBack()
    {
        const QStringList rows{"o    ", "     ", ">>@  "};
        QCOMPARE(headOf(after(rows, "1L 1-")), QPoint(4, 2));
        for (const char* presses : {"1U 1L 10-", "1LU 11-"}) {
            const LevelSchema level = levelOf("snake", rows, "{}");
            SnakeGame game(level, 0);
            runReplay(game, {level, 0, {scriptOf(presses)}});
            QCOMPARE(headOf(game), QPoint(1, 1));
        }
        QCOMPARE(headOf(after({" @<<o"}, "1-")), QPoint(0, 0));
    }

    void wallsBordersAndTheBodyKill()
    {
        QCOMPARE(after({">@x o"}, "1-").status(), Status::Lost);
        QCOMPARE(after({"o >@"}, "1-").status(), Status::Lost);
        QCOMPARE(headOf(after({" o>@"}, "1-", "borders: false")), QPoint(0, 0));
        QCOMPARE(after({"v<<o", ">@  "}, "1U").status(), Status::Lost);
        QCOMPARE(after({"v< o", ">@  "}, "1U").status(), Status::Playing); // The tail is just leaving.
    }

    void anAppleScoresGrowsAndReturns()
    {
        const SnakeGame game = after({">@o   "}, "1-");
        QCOMPARE(game.score(), 1);
        QCOMPARE(lengthOf(game), 3);
        QCOMPARE(game.apples().size(), 1U);
        QVERIFY(game.apples().front().cell.x() > 2);
        QCOMPARE(after({">@    "}, "").apples().size(), 3U);
        QCOMPARE(after({">@o      "}, "", "apples: 5").apples().size(), 5U);
        QCOMPARE(after({">@oo  "}, "2-", "goal: 2").status(), Status::Won);
    }

    void inverseAndBugApplesSurprise()
    {
        QSet<int> headings;
        QSet<QPoint> landings;
        for (quint64 seed = 0; seed < 30; ++seed) {
            headings.insert(static_cast<int>(after({"    ", ">@i ", "    "}, "1-", {}, seed).heading()));
            const SnakeGame jumped = after({">@tx  "}, "1-", {}, seed);
            QCOMPARE(lengthOf(jumped), 3);
            QCOMPARE(jumped.score(), 1);
            landings.insert(headOf(jumped));
        }
        QCOMPARE(headings, QSet<int>({static_cast<int>(Facing::Up), static_cast<int>(Facing::Down)}));
        QCOMPARE(landings, QSet<QPoint>({{4, 0}, {5, 0}}));
    }

    void aRainbowPassesWallsForFourSeconds()
    {
        const QStringList tunnel{">@r" + QString(300, u'x')};
        const SnakeGame fading = after(tunnel, "2-");
        QCOMPARE(fading.score(), 0);
        QCOMPARE(lengthOf(fading), 1);
        QVERIFY(fading.avatar(0).opacity < 0.2);
        QSet<double> opacities;
        for (int tick = 190; tick < 230; ++tick)
            opacities.insert(after(tunnel, QString::number(tick) + '-').avatar(0).opacity);
        QCOMPARE(opacities.size(), 2);
        QCOMPARE(after(tunnel, "241-").status(), Status::Playing);
        QCOMPARE(after(tunnel, "242-").status(), Status::Lost);
        QCOMPARE(after(tunnel, "1- 1U").status(), Status::Lost);
    }

    void fillingTheBoardWins()
    {
        QCOMPARE(after({">@oo", "xxxx"}, "9-", "apples: 10").status(), Status::Won);
    }

    void specialApplesComeInTheirShares()
    {
        QHash<Symbol, int> counts;
        for (quint64 seed = 0; seed < 5000; ++seed) {
            ++counts[SnakeGame(levelOf("snake", {">@  "}, "{apples: 1}"), seed).apples().front().kind];
            QVERIFY(SnakeGame(levelOf("snake", {">@" + QString(12, u' ')}, "{apples: 10}"), seed)
                        .snapshot()
                        .findAll(snake::bugApple)
                        .size() <= 1);
        }
        for (const auto& [kind, percent] :
             {std::pair(snake::inverseApple, 10), {snake::rainbowApple, 4}, {snake::bugApple, 20}})
            QVERIFY(std::abs(counts[kind] - 50 * percent) < 90);
    }

    void freePlayScattersWallsFairly()
    {
        for (int world = 0; world < 60; ++world) {
            const int scale = world % 4 + 1;
            const int difficulty = world % 5;
            const int size = snake::worldSizes.at(scale - 1);
            Random random(world);
            SymbolGrid rows = snake::generateWorld(size, difficulty, random);
            QCOMPARE(rows.findAll(snake::wall).size(), 2 * scale * scale * difficulty * difficulty);
            const std::deque<snake::Segment> body = snake::traceSnake(rows, true);
            QCOMPARE(body.size(), 4U);
            const QPoint head = body.front().cell;
            QVERIFY(!rows.section({head, QSize(size, 1)}).find(snake::wall));
            QVERIFY(!rows.section({head - QPoint(3, 1), QSize(5, 3)}).find(snake::wall));
            for (QList<QPoint> open{head}; !open.isEmpty();) {
                const QPoint cell = open.takeLast();
                if (!rows.contains(cell) || rows.at(cell) == snake::wall)
                    continue;
                rows.set(cell, snake::wall);
                for (const QPoint step : neighbourSteps)
                    open.append(cell + step);
            }
            QCOMPARE(rows.findAll(snake::wall).size(), size * size);
        }
    }

    void badLevelsSayWhatIsAllowed()
    {
        COMPARE_CONTAINS(errorOf({"@ "}, "{speed: 0}"), "\"speed\" must be a whole number from 1 to 10");
        COMPARE_CONTAINS(errorOf({"@ "}, "{speed: 'fast'}"), "not \"fast\"");
        COMPARE_CONTAINS(errorOf({"@ "}, "{apples: 11}"), "\"apples\" must be a whole number from 1 to 10");
        COMPARE_CONTAINS(errorOf({"@ "}, "{borders: 1}"), "true or false");
        COMPARE_CONTAINS(errorOf({"o "}), "no snake");
        COMPARE_CONTAINS(errorOf({"@@"}), "more than one");
        COMPARE_CONTAINS(errorOf({"<@ "}), "broken");
    }

    void snakeFilesAreImported()
    {
        const QByteArray file = bytesOf(dataPath("stored/snake-file.json"));
        for (const QByteArray& text : {file, QByteArray('{' + file + '}')}) {
            const Result<ReadPack> pack = readPack(text, "f");
            QCOMPARE(pack.error(), "");
            QCOMPARE(pack->form, SourceForm::Foreign);
            const LevelSchema& level = pack->levels.first();
            QCOMPARE(level.rows.toStrings().first(3),
                     QStringList({"x         ", "  @    o  ", " >^       "}));
            QCOMPARE(level.options(),
                     QJsonObject(
                         {{"speed", 3}, {"borders", true}, {"specialApples", false}, {"direction", "up"}}));
        }
        const auto errorWith = [&](const char* from, const char* to) {
            return readPack(QByteArray(file).replace(from, to), "f").error();
        };
        COMPARE_CONTAINS(errorWith("[9, 9]", "[10, 9]"), "line 6, column 19: [10, 9] is not a cell");
        COMPARE_CONTAINS(errorWith("[1, 2]]", "[5, 5]]"), "broken: [5, 5]");
        COMPARE_CONTAINS(errorWith("\"taille\": 1", "\"taille\": 5"), "1, 2, 3 or 4");
    }

    void publicSnakeFilesStart()
    {
        if (!QFileInfo::exists(publicPath("snake-1.json")))
            QSKIP("The public files are not here");
        for (const char* name : {"snake-1.json", "snake-4.json"})
            QCOMPARE(startGame(packAt(publicPath(name)).first()).error(), "");
    }

    void randomPlayHoldsTheInvariants()
    {
        Random random(5);
        for (int ticks = 0; ticks < 100000;) {
            const QByteArray borders = random.below(4) == 0 ? "true" : "false";
            SnakeGame game(
                levelOf("snake", {},
                        "{size: 10, difficulty: 1, speed: 9, apples: 10, borders: " + borders + "}"),
                random.next());
            std::unique_ptr<Game> copy = game.clone();
            for (; !game.isFinished(); ++ticks) {
                if (random.below(20) == 0)
                    copy = game.clone();
                const Inputs inputs{Buttons::fromInt(random.below(3) == 0 ? random.below(32) : 0)};
                game.step(inputs);
                copy->step(inputs);
                QCOMPARE(copy->checksum(), game.checksum());
                QVERIFY(game.score() >= 0 && !game.body().empty() && game.board().contains(headOf(game)));
                QSet<QPoint> cells;
                for (const SnakeGame::Apple& apple : game.apples()) {
                    QVERIFY(!game.isBlocked(apple.cell));
                    cells.insert(apple.cell);
                }
                QCOMPARE(cells.size(), 10);
            }
        }
    }
};

TILECADE_SUITE(SnakeTest)
#include "snake_test.moc"
