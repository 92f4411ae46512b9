#include "bomber/bomber_game.h"
#include "bomber/generator.h"
#include "contract/registry.h"
#include "support/levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

class BomberGeneratorTest : public QObject {
    Q_OBJECT

    static int countOf(const SymbolGrid& rows, Symbol symbol)
    {
        return static_cast<int>(rows.findAll(symbol).size());
    }

    /// Empty if all is well.
    static QString faultIn(const SymbolGrid& rows, const bomber::Recipe& recipe)
    {
        if (rows.size() != QSize(recipe.size, recipe.size) || rows.at({0, 0}) != bomber::hero)
            return "size or hero";
        const QList<int> counts{countOf(rows, bomber::dragon),     countOf(rows, bomber::bombBonus),
                                countOf(rows, bomber::powerBonus), countOf(rows, bomber::lifeBonus),
                                countOf(rows, bomber::bot),        countOf(rows, bomber::door)};
        if (counts != QList<int>{recipe.dragons, recipe.bombBonuses, recipe.powerBonuses, recipe.lifeBonuses,
                                 recipe.bots, 1})
            return "counts";
        if (rows.find(bomber::door).value_or(QPoint()).y() < recipe.size / 2.0)
            return "door";
        const int last = (recipe.size - 1) / 2 * 2;
        for (int y = 0; y < recipe.size; ++y) {
            for (int x = 0; x < recipe.size; ++x) {
                const Symbol symbol = rows.at({x, y});
                if ((symbol == bomber::wall) != (x % 2 == 1 && y % 2 == 1))
                    return "walls";
                if ((symbol == bomber::dragon && x < 3 && y < 3) ||
                    (symbol == bomber::bot && ((x != 0 && x != last) || (y != 0 && y != last))))
                    return "corner";
            }
        }
        return {};
    }

private slots:
    void theCampaignIsAsPlanned()
    {
        QStringList table;
        for (const LevelSchema& level : builtInPack("bomber")) {
            QStringList row;
            for (const char16_t* key : {u"size", u"dragons", u"bombs", u"power", u"bombBonuses",
                                        u"powerBonuses", u"lifeBonuses", u"bots", u"botStepMs"})
                row.append(QString::number(level.options().value(QStringView(key)).toInt()));
            table.append(row.join(u' '));
        }
        QCOMPARE(table,
                 QStringList({"5 2 1 1 1 0 0 0 0", "7 5 2 1 0 1 1 0 0", "9 6 2 1 2 1 1 1 600",
                              "11 11 2 2 2 1 2 1 500", "13 13 2 2 3 2 3 2 400", "15 15 5 5 5 5 5 3 350"}));
    }

    void aThousandSeedsOfEachLevelKeepTheRules()
    {
        const InputScript firstBomb = scriptOf("1A 20R 10D 120-");
        for (const LevelSchema& level : builtInPack("bomber")) {
            const bomber::Recipe recipe = bomber::Recipe::of(level);
            QSet<QString> fields;
            for (quint64 seed = 0; seed < 1000; ++seed) {
                BomberGame game(level, seed);
                const SymbolGrid rows = game.snapshot();
                QCOMPARE(faultIn(rows, recipe), "");
                fields.insert(rows.toStrings().join(u'/'));
                for (const BomberGame::Fighter& fighter : game.fighters()) {
                    bomber::Field field = game.field();
                    field.placeBomb(fighter.walker.cell(), fighter.power, 0);
                    QVERIFY(bomber::Paths::fleeing(field, bomber::DangerMap(field), fighter.walker.cell(), 36)
                                .cover());
                }
                while (game.tick() < firstBomb.ticks())
                    game.step({firstBomb.at(game.tick())});
                QCOMPARE(game.fighters().front().lives, 1);
            }
            QVERIFY(fields.size() > 900);
        }
    }

    void anyRecipeFitsExactlyOrFailsForEverySeed()
    {
        Random dice(3);
        int failures = 0;
        for (int round = 0; round < 3000; ++round) {
            const bomber::Recipe recipe{dice.between(5, 8), dice.below(16), dice.below(8),
                                        dice.below(4),      dice.below(4),  1,
                                        dice.below(4)};
            const Result<SymbolGrid> rows = generateField(recipe, dice);
            QCOMPARE(generateField(recipe, dice).error(), rows.error());
            QCOMPARE(rows ? faultIn(*rows, recipe) : QString(), "");
            failures += rows ? 0 : 1;
        }
        QVERIFY(failures > 300 && failures < 2700);
    }

    void otherPlayersTakeCornersThatBotsLeave()
    {
        const Pack campaign = builtInPack("bomber");
        QCOMPARE(seatsOf(campaign[2]), 3);
        QCOMPARE(seatsOf(campaign[5]), 1);
        QCOMPARE(countOf(BomberGame(campaign[2], 0, 3).snapshot(), bomber::otherStart), 2);
    }
};

TILECADE_SUITE(BomberGeneratorTest)
#include "bomber_generator_test.moc"
