#include "platformer/platformer_game.h"
#include "platformer/player.h"
#include "support/levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

class ActorFieldTest : public QObject {
    Q_OBJECT

    static QList<QRectF> boxesOf(const Level& level)
    {
        QList<QRectF> boxes;
        for (const auto& actor : level.actors())
            boxes.append({actor->pos.toPointF(), QSizeF(actor->size.x, actor->size.y)});
        return boxes;
    }

private slots:
    void theCoinCountersLabelIsAWordOfItsOwn()
    {
        const Counter coins = PlatformerGame(levelOf({"", "@oo", "xxx"}).rows).counters().first();
        QCOMPARE(coins.label.text(), "left");
        QCOMPARE(coins.sentence.text(coins.value), "2 left");
    }

    void theGamePlaysExactlyAsALevelOfActors()
    {
        Random random(11);
        for (int round = 0; round < 300; ++round) {
            const SymbolGrid rows = randomLevel(random).rows;
            const InputScript script = randomScript(random, 400);
            PlatformerGame game(rows);
            Level level = buildPlatformerLevel(rows);
            while (game.tick() < script.ticks()) {
                static_cast<Player*>(level.player())->held = script.at(game.tick());
                game.step({script.at(game.tick())});
                level.step();
                if (game.tick() == round)
                    QCOMPARE(boxesOf(game.level()), boxesOf(level));
            }
            QCOMPARE(game.status(), level.status.value_or(Status::Playing));
            QCOMPARE(boxesOf(PlatformerGame(game).level()), boxesOf(level));
            std::vector<Sprite> sprites;
            game.collectSprites(rows.bounds(), sprites);
            QCOMPARE(sprites.size(), level.actors().size());
            for (const Sprite& sprite : sprites)
                QVERIFY(boxesOf(level).contains(sprite.box));
        }
    }

    void fireballsOfACrowdedLevelCatchUpExactly()
    {
        Random random(3);
        SymbolGrid rows(QSize(200, 200));
        for (int y = 0; y < rows.height(); ++y) {
            for (int x = 0; x < rows.width(); ++x)
                rows.set({x, y}, y < 3 ? U'x' : U"=|v=|vx "[random.below(8)]);
        }
        rows.set({0, 0}, U'o');
        rows.set({2, 0}, emptySymbol);
        rows.set({2, 1}, U'@');
        PlatformerGame game(rows);
        Level level = buildPlatformerLevel(rows);
        QVERIFY(level.actors().size() > 25'000);
        while (game.tick() < 150) {
            game.step({});
            level.step();
            std::vector<Sprite> sprites;
            game.collectSprites(QRectF(game.tick(), game.tick(), 5, 5), sprites);
        }
        QVERIFY(boxesOf(game.level()) == boxesOf(level));
    }
};

TILECADE_SUITE(ActorFieldTest)
#include "actor_field_test.moc"
