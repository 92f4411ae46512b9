#include "platformer/coin.h"
#include "platformer/fireball.h"
#include "platformer/level_parser.h"
#include "platformer/platformer_game.h"
#include "platformer/player.h"
#include "support/levels.h"
#include "support/suite.h"

#include <numbers>

using namespace tilecade;
using namespace tilecade::test;

class PlatformerTest : public QObject {
    Q_OBJECT

    static Level parsed(const QStringList& rows)
    {
        return buildPlatformerLevel(SymbolGrid::fromStrings(rows));
    }
    static bool isNear(Vector a, Vector b)
    {
        return std::abs(a.x - b.x) < 1e-12 && std::abs(a.y - b.y) < 1e-12;
    }

private slots:
    void actorHasDefaultsAndEdges()
    {
        Actor actor;
        QCOMPARE(actor.pos, Vector(0, 0));
        QCOMPARE(actor.size, Vector(1, 1));
        QCOMPARE(actor.speed, Vector(0, 0));
        QCOMPARE(actorTypeName(actor.type()), "actor");
        actor = Actor({30, 50}, {5, 6}, {1, 1});
        Level level;
        actor.act(1, level);
        QCOMPARE(QRectF(QPointF(actor.left(), actor.top()), QPointF(actor.right(), actor.bottom())),
                 QRectF(30, 50, 5, 6));
    }

    void actorsIntersectOnlyByOverlap()
    {
        const Actor actor({5, 5}, {2, 2});
        QVERIFY(!actor.isIntersect(actor));
        QVERIFY(actor.isIntersect(Actor({5, 5}, {2, 2})));
        QVERIFY(actor.isIntersect(Actor({5.5, 5.5}, {0.1, 0.1})));
        QVERIFY(actor.isIntersect(Actor({6.9, 6.9})));
        for (const Vector touching : {Vector(7, 5), Vector(4, 5), Vector(5, 7), Vector(5, 4), Vector(7, 7)})
            QVERIFY(!actor.isIntersect(Actor(touching)));
        QVERIFY(!actor.isIntersect(Actor({5, 5}, {-2, -2})));
    }

    void emptyLevel()
    {
        const Level level;
        QCOMPARE(QSize(level.width(), level.height()), QSize(0, 0));
        QVERIFY(!level.status && !level.player() && level.actors().empty() && level.grid().empty());
        QCOMPARE(level.finishDelay, 1.0);
        QVERIFY(!level.actorAt(Actor()));
        QVERIFY(level.noMoreActors(ActorType::Coin));
    }

    void levelKnowsItsSizeAndFirstPlayer()
    {
        const Level level =
            LevelParser({{U'@', factoryOf<Player>()}, {U'a', factoryOf<Actor>()}}).parse({"a", " @ @ ", ""});
        QCOMPARE(QSize(level.width(), level.height()), QSize(5, 3));
        QCOMPARE(level.player(), level.actors()[1].get());
    }

    void levelFinishesAfterItsDelay()
    {
        Level level;
        level.finishDelay = -1;
        QVERIFY(!level.isFinished());
        level.status = Status::Won;
        QVERIFY(level.isFinished());
        level.finishDelay = 0;
        QVERIFY(!level.isFinished());
        level.step();
        QCOMPARE(level.finishDelay, -tickSeconds);
    }

    void actorAtGivesTheFirstInTheList()
    {
        const Level level = parsed({"=o", "o@"});
        QCOMPARE(level.actorAt(Actor({0, 0}, {2, 2})), level.actors()[0].get());
        QCOMPARE(level.actorAt(*level.player()), level.actors()[1].get());
        QVERIFY(!level.actorAt(*level.actors()[0]));
    }

    void obstaclesAtTheBordersAndInCells()
    {
        const Level level = parsed({"    ", " !x", " x! ", "    "});
        const auto at = [&](Vector pos, Vector size = {1, 1}) {
            const std::optional<Obstacle> found = level.obstacleAt(pos, size);
            return found ? obstacleName(*found) : "none";
        };
        QCOMPARE(at({-0.1, 0}), "wall");
        QCOMPARE(at({3.1, 0}), "wall");
        QCOMPARE(at({0, -0.1}), "wall");
        QCOMPARE(at({0, 3.1}), "lava");
        QCOMPARE(at({-0.1, 3.1}), "wall");
        QCOMPARE(at({0, 1}), "none");
        QCOMPARE(at({3, 1}), "none");
        QCOMPARE(at({1, 3}), "none");
        QCOMPARE(at({1, 1}, {2, 2}), "lava");
        QCOMPARE(at({1, 2}, {2, 1}), "wall");
        QCOMPARE(at({1.5, 0.5}, {0.6, 0.6}), "lava");
    }

    void removingActors()
    {
        Level level = parsed({"", "@o"});
        const Actor stranger;
        level.removeActor(&stranger);
        QCOMPARE(level.actors().size(), 2U);
        QVERIFY(!level.noMoreActors(ActorType::Coin));
        level.removeActor(level.actors()[1].get());
        QVERIFY(level.noMoreActors(ActorType::Coin));
        level.removeActor(level.player());
        QVERIFY(!level.player());
    }

    void touchesDecideTheLevelOnce()
    {
        const Level fresh = parsed({"oo"});
        Level level = fresh;
        level.playerTouched(Obstacle::Wall);
        level.playerTouched(ActorType::Coin, level.actors()[0].get());
        QVERIFY(!level.status);
        level.playerTouched(ActorType::Coin, level.actors()[0].get());
        level.playerTouched(Obstacle::Lava);
        level.playerTouched(ActorType::Fireball);
        QVERIFY(level.status == Status::Won);

        level = fresh;
        level.playerTouched(Obstacle::Lava);
        level.playerTouched(ActorType::Coin, level.actors()[0].get());
        QVERIFY(level.status == Status::Lost);
        QCOMPARE(level.actors().size(), 2U);

        level = Level();
        level.playerTouched(ActorType::Coin);
        QVERIFY(!level.status);
        level.playerTouched(ActorType::Fireball);
        QVERIFY(level.status == Status::Lost);
    }

    void parserMakesGridAndActors()
    {
        const LevelParser parser(
            {{U'@', factoryOf<Actor>()}, {U'e', ActorFactory()}, {U'n', [](Vector) { return nullptr; }}});
        QVERIFY(parser.actorFromSymbol(U'@') && !parser.actorFromSymbol(U'e') &&
                !parser.actorFromSymbol(U'z'));
        QVERIFY(parser.obstacleFromSymbol(U'x') == Obstacle::Wall &&
                parser.obstacleFromSymbol(U'!') == Obstacle::Lava);
        QVERIFY(!parser.obstacleFromSymbol(U'@'));
        const Level level = parser.parse({" @ ", "x!x"});
        QVERIFY(level.grid() ==
                ObstacleGrid({{{}, {}, {}}, {Obstacle::Wall, Obstacle::Lava, Obstacle::Wall}}));
        QCOMPARE(level.actors().size(), 1U);
        QCOMPARE(level.actors()[0]->pos, Vector(1, 0));
        QCOMPARE(parser.createGrid({"x", "xxx"})[0].size(), 1U);
        const ActorList actors = parser.createActors({"en@", "@z"});
        QCOMPARE(actors.size(), 2U);
        QCOMPARE(actors[1]->pos, Vector(0, 1));
        QVERIFY(LevelParser().createActors(QStringList{"@"}).empty());
    }

    void fireballsFlyAndTurn()
    {
        Fireball ball({5, 5}, {1, 0});
        QCOMPARE(actorTypeName(ball.type()), "fireball");
        QCOMPARE(ball.size, Vector(1, 1));
        QCOMPARE(ball.getNextPosition(), Vector(6, 5));
        QCOMPARE(ball.getNextPosition(5), Vector(10, 5));
        ball.handleObstacle();
        QCOMPARE(ball.speed, Vector(-1, 0));
        QCOMPARE(VerticalFireball().speed, Vector(0, 2));

        Level level = parsed({"  o x"});
        HorizontalFireball flying;
        flying.act(1, level);
        QCOMPARE(flying.pos, Vector(2, 0));
        flying.act(1, level);
        QCOMPARE(flying.pos, Vector(2, 0));
        QCOMPARE(flying.speed, Vector(-2, 0));
    }

    void fireRainStartsAgain()
    {
        Level level = parsed({" ", " ", " ", " ", " ", "x"});
        FireRain rain({0, 1});
        rain.act(1, level);
        QCOMPARE(rain.pos, Vector(0, 4));
        rain.act(0.2, level);
        QCOMPARE(rain.pos, Vector(0, 1));
        QCOMPARE(rain.speed, Vector(0, 3));
    }

    void coinsBob()
    {
        Coin coin({5, 5}, 0.0);
        QCOMPARE(actorTypeName(coin.type()), "coin");
        QCOMPARE(coin.size, Vector(0.6, 0.6));
        QVERIFY(isNear(coin.pos, {5.2, 5.1}));
        coin.updateSpring();
        QCOMPARE(coin.spring, 8.0);
        QVERIFY(isNear(coin.getSpringVector(), {0, std::sin(8) * 0.07}));
        QVERIFY(isNear(coin.getNextPosition(0.5), {5.2, 5.1 + std::sin(12) * 0.07}));
        QVERIFY(isNear(coin.pos, {5.2, 5.1}));
        coin.act(1);
        QVERIFY(isNear(coin.pos, {5.2, 5.1 + std::sin(20) * 0.07}));
    }

    void coinPhasesAreRandomExceptInTheGame()
    {
        QSet<double> phases;
        for (int i = 0; i < 20; ++i)
            phases.insert(Coin().spring);
        QVERIFY(phases.size() > 1);
        QVERIFY(std::ranges::all_of(std::as_const(phases),
                                    [](double phase) { return phase >= 0 && phase < 2 * std::numbers::pi; }));
        QCOMPARE(static_cast<const Coin&>(*parsed({"", "  o"}).actors()[0]).spring,
                 2 * std::numbers::pi * 11 / 16);
    }

    void playerStandsInItsCell()
    {
        const Player player({3, 4});
        QCOMPARE(actorTypeName(player.type()), "player");
        QCOMPARE(player.pos, Vector(3, 3.5));
        QCOMPARE(player.size, Vector(0.8, 1.5));
        QCOMPARE(player.speed, Vector(0, 0));
        QVERIFY(!player.armed);
    }

    void takingACoinMakesNobodyMissATurn()
    {
        Level level = parsed({"o     o", "@  =   ", "xxxxxxx"});
        level.step();
        QCOMPARE(level.actors().size(), 3U);
        QCOMPARE(level.actors().back()->pos, Vector(3 + 2 * tickSeconds, 1));
    }

    void onlyTheFirstPlayerPlays() { QCOMPARE(parsed({"", "@@o"}).actors().size(), 2U); }

    void lossPlaysOutForASecond()
    {
        PlatformerGame game(SymbolGrid::fromStrings({"  o", "@  ", "!xx"}));
        game.step({});
        QCOMPARE(game.status(), Status::Lost);
        QCOMPARE(game.events().front().type, EventType::Death);
        while (!game.isFinished())
            game.step({Button::Right});
        QVERIFY(game.tick() == 61 || game.tick() == 62); // Sixty sixtieths come to 1 only within rounding.
        QCOMPARE(game.avatar(0).pose, Pose::Dying);
        QCOMPARE(game.avatar(0).box.x(), 0.0);
    }
};

TILECADE_SUITE(PlatformerTest)
#include "platformer_test.moc"
