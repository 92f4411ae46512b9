#include "contract/symbol_map.h"
#include "contract/symbol_survey.h"
#include "support/levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

class SymbolsTest : public QObject {
    Q_OBJECT

    static Pack withLikelyTiles(const Pack& pack)
    {
        SymbolMapping mapping;
        for (const SymbolUse& use : surveySymbols(pack))
            (use.isKnown ? mapping.whereKnown : mapping.whereUnknown).insert(use.symbol, use.likely);
        return mapping.appliedTo(pack);
    }

private slots:
    void theLikelyTileIsGuessed_data()
    {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QStringList>("meant");
        const QStringList ours{"     o", " @    ", "xxx!xx"};
        QTest::newRow("hash walls") << QStringList{"     o", " @    ", "###!##"} << ours;
        QTest::newRow("dots") << QStringList{".....o", ".@....", "###+##"} << ours;
        QTest::newRow("any ground") << QStringList{"     $", " @    ", "QQQ^QQ"} << ours;
        QTest::newRow("own start") << QStringList{"-----C", "-P----", "XXX~XX"} << ours;
        QTest::newRow("digits") << QStringList{"00000*", "0S0000", "111L11"} << ours;
        QTest::newRow("a floor of our fireballs") << QStringList{"     $", " @    ", "===^=="} << ours;
        QTest::newRow("a flag for a goal") << QStringList{"     F", " @    ", "###!##"} << ours;
        QTest::newRow("a drop past a coin")
            << QStringList{"@", "$", " ", "Z"} << QStringList{"@", "o", " ", "x"};
        QTest::newRow("no idea") << QStringList{"? =  o", " @    ", "xxx!xx"}
                                 << QStringList{"? =  o", " @    ", "xxx!xx"};
    }

    void theLikelyTileIsGuessed()
    {
        QFETCH(const QStringList, rows);
        QFETCH(const QStringList, meant);
        QCOMPARE(withLikelyTiles({levelOf(rows)}).first().rows.toStrings(), meant);
    }

    void theSurveyCoversThePack()
    {
        const QList<SymbolUse> uses = surveySymbols({levelOf({"o Q", "xxx"}), levelOf({"@ ?", "QQ "})});
        QCOMPARE(uses.size(), 5);
        QVERIFY(uses[0].symbol == U'Q' && uses[0].count == 3 && uses[0].likely == U'x' && !uses[0].isKnown);
        QVERIFY(uses[1].symbol == U'?' && uses[1].firstLevel == 1);
        QVERIFY(uses[2].symbol == U'x' && uses[2].isKnown);
    }

    void builtInLevelsNeedNoMapping()
    {
        for (const char* name : {"meadow", "adventure", "bomber", "arenas", "snake", "blocks"}) {
            const Pack pack = packAt(dataPath("../../levels/") + name + ".json");
            QVERIFY2(withLikelyTiles(pack) == pack, name);
        }
    }

    void aSymbolStaysWhereItsGameKnowsIt()
    {
        LevelSchema adventure = levelOf({"@Mo"});
        adventure.properties.set("game", "adventure");
        LevelSchema newer = levelOf({"@Mo"});
        newer.properties.set("format", 9);
        const Pack mapped = SymbolMapping{{{U'M', U'x'}}, {}}.appliedTo({levelOf({"@Mo"}), adventure, newer});
        QCOMPARE(mapped, Pack({levelOf({"@xo"}), adventure, newer}));
    }
};

TILECADE_SUITE(SymbolsTest)
#include "symbols_test.moc"
