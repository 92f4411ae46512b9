#include "contract/registry.h"
#include "core/absence.h"
#include "support/levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

namespace {

std::unique_ptr<Game> gameForTwo(const QString& kind, const QStringList& rows)
{
    return std::move(*startGame(levelOf(kind, rows, "{}"), 0, 2));
}

bool drawsSecondPlayer(const Game& game)
{
    std::vector<Sprite> sprites;
    game.collectSprites(game.board().bounds(), sprites);
    const Sprite second = game.avatar(1);
    return std::ranges::any_of(sprites, [&second](const Sprite& sprite) {
        return sprite.symbol == second.symbol && sprite.variant == second.variant;
    });
}

} // namespace

class AbsenceTest : public QObject {
    Q_OBJECT

private slots:
    void aScriptKeepsIt()
    {
        const InputScript script = scriptOf("2LRUDA 3gone 1-");
        QCOMPARE(script.at(2), absent);
        QVERIFY(script.at(0) != absent);
        QCOMPARE(script.toString(), "2LRUDA 3gone 1-");
    }

    void aPlayerVanishesAndReturnsInTheSamePlace_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QStringList>("rows");
        QTest::newRow("adventure") << "adventure" << QStringList{"", "", "@  &   E", "xxxxxxxx"};
        QTest::newRow("bomber") << "bomber" << QStringList{"@   &"};
    }

    void aPlayerVanishesAndReturnsInTheSamePlace()
    {
        QFETCH(const QString, kind);
        QFETCH(const QStringList, rows);
        const auto game = gameForTwo(kind, rows);
        const auto undisturbed = game->clone();
        play(*game, "60-", "60gone");
        play(*undisturbed, "60-");
        QVERIFY(!drawsSecondPlayer(*game) && game->standings()[1].isOut);
        QVERIFY(game->checksum() != undisturbed->checksum());
        play(*game, "1-");
        QVERIFY(drawsSecondPlayer(*game) && !game->standings()[1].isOut);
        QCOMPARE(game->avatar(1).box, undisturbed->avatar(1).box);
    }

    void anAbsentHelperBlocksNobodyAndHoldsNoPlate()
    {
        const auto corridor = gameForTwo("adventure", {"", "", "@  &   E", "xxxxxxxx"});
        play(*corridor, "120R", "120gone");
        QCOMPARE(corridor->status(), Status::Won);

        for (const auto& [helper, end] : {std::pair("120L", Status::Won), {"60L 110gone", Status::Playing}}) {
            const auto gated = gameForTwo("adventure", {"xxxxxxxx", "x    G  ", "x_&@ G E", "xxxxxxxx"});
            play(*gated, "70- 100R", helper);
            QCOMPARE(gated->status(), end);
        }
    }

    void anAbsentHelperCostsNoLives()
    {
        const auto game = gameForTwo("adventure", {"", "", "@ x&  Mx E", "xxxxxxxxxx"});
        const auto present = game->clone();
        play(*game, "600-", "600gone");
        play(*present, "600-");
        QCOMPARE(game->report()["lives"].toInt(), 3);
        QVERIFY(present->report()["lives"].toInt() < 3);
    }

    void aBattleWaitsForAnAbsentRivalAndThenEnds()
    {
        const auto game = gameForTwo("bomber", {"   @&"});
        play(*game, "1A 40L", QString::number(forfeitTicks) + "gone"); // The blast reaches the empty place.
        QCOMPARE(game->status(), Status::Playing);
        play(*game, "1-", "1gone");
        QCOMPARE(game->winner(), 0);
    }

    void aFieldIsLostWithTheLastPlayerOnIt()
    {
        const auto game = gameForTwo("bomber", {"@ x & D"});
        play(*game, "1A", "400gone");
        QCOMPARE(game->status(), Status::Lost);
    }
};

TILECADE_SUITE(AbsenceTest)
#include "absence_test.moc"
