#include "solver/repair.h"
#include "solver/solver.h"
#include "support/levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

class BlockersTest : public QObject {
    Q_OBJECT

    /// Puts some empty rows on top.
    static LevelSchema underSky(const QString& game, const QStringList& rows,
                                const QByteArray& options = "{}")
    {
        return levelOf(game, QStringList(10, QString(rows.last().size(), u' ')) + rows, options);
    }

    static QStringList lake(int width)
    {
        return {"  @" + QString(width + 10, u' ') + "o  ", "xxxxxxxx" + QString(width, u'!') + "xxxxxxxx"};
    }

    /// The verdict is given, so that nothing depends on how long a proof takes.
    static Blockers blockersOf(const LevelSchema& level, Verdict verdict = Verdict::Unwinnable)
    {
        return findBlockers(*ResolvedLevel::of(level), {.verdict = verdict}, {}).value_or(Blockers());
    }

    static QString symbolsIn(const QList<QPoint>& cells, const LevelSchema& level)
    {
        QString symbols;
        for (const QPoint cell : cells)
            symbols += symbolText(level.rows.at(cell));
        return symbols;
    }

private slots:
    void namesTheCause_data()
    {
        QTest::addColumn<LevelSchema>("level");
        QTest::addColumn<QString>("sentence");
        QTest::addColumn<QString>("symbols");
        const auto row = [](const char* name, const LevelSchema& level, const QString& sentence,
                            const QString& symbols) { QTest::newRow(name) << level << sentence << symbols; };
        const QString platformer = "platformer";
        const QString adventure = "adventure";

        row("lake", underSky(platformer, lake(9)),
            "This gap is 9 wide; the widest that can be jumped here is 7.", "!!!!!!!!!");
        row("lake for the knight", underSky(adventure, lake(9)),
            "This gap is 9 wide; the widest that can be jumped here is 6.", "!!!!!!!!!");
        row("lake under a roof", underSky(platformer, QStringList{QString(25, u'x'), "", ""} + lake(9)),
            "This gap is 9 wide; the widest that can be jumped here is 2.", "!!!!!!!!!");
        row("lake with a coin over it",
            underSky(platformer, QStringList{QString(18, u' ') + 'o', "", "", ""} + lake(13)),
            "This gap is 13 wide; the widest that can be jumped here is 7.", QString(13, u'!'));
        row("lava with no far bank",
            underSky(platformer,
                     {"                o                ", "", "", " @", "xxx" + QString(30, u'!')}),
            "This coin is too far from anything to jump from.", "   ");
        row("lava after a shaft",
            levelOf({"x     xxxxxxxxxxxxx", "x                 x", "x                 x",
                     "x               o x", "x     !!!!!!!xxxxxx", "x     xxxxxxxxxxxxx",
                     "x     xxxxxxxxxxxxx", "x @   xxxxxxxxxxxxx", "xxxxxxxxxxxxxxxxxxx"}),
            "This lava leaves nowhere to land, and no jump gets across it.", "!!!!!!!");
        row("roof", underSky(platformer, QStringList{QString(20, u'x'), "", ""} + lake(4)),
            "This roof leaves 3 row(s) free; a jump over this gap of 4 needs 4.", "xxxxxx");
        row("coin in the air",
            underSky(platformer,
                     {"          o          ", "", "", "", "", "", "", "", " @", QString(21, u'x')}),
            "This coin hangs 9 above the floor; the player can reach 6.", "        ");
        row("start over lava", underSky(platformer, {"    @        o ", "!!!!!!!!!!!xxxx"}),
            "A player starts above nothing safe, and falls to their death.", "!");
        row("low passage", levelOf({"    xxx    ", "    xxx    ", " @       o ", "xxxxxxxxxxx"}),
            "This passage is 1 high; the player needs 2.", "xxx");
        row("wall", levelOf({"     x     ", "     x     ", " @   x   o ", "xxxxxxxxxxx"}),
            "These walls seal the coin in.", "xxxxxxxx");
        row("long wall", levelOf({"     x", "     x", " @   x" + QString(30, u' ') + "o", QString(37, u'x')}),
            "This wall blocks the way, and there is no way round it.", "xxx");
        row("fireball", levelOf({"xxxxxxxxxxx", "        =  ", " @        o", "xxxxxxxxxxx"}),
            "This fireball leaves no way past.", "=");
        const QStringList ledge{"          o ", "       xxxxx", "       xxxxx",
                                "       xxxxx", " @ &   xxxxx", "xxxxxxxxxxxx"};
        row("ledge", underSky(adventure, ledge), "This ledge is 4 high; the knight can jump 3.", "xxxx");
        row("ledge for the fox", underSky(adventure, ledge, R"({"heroForm": "fox"})"),
            "This ledge is 4 high; the fox can jump 3.", "xxxx");
        row("ledge for two", underSky(adventure, ledge.mid(0, 3) + ledge.mid(1), R"({"needsHelper": true})"),
            "This ledge is 6 high; a player on a partner's head can jump 4.", "xxxxxx");
        row("gate", levelOf(adventure, {"         G     ", " @ _     G   E ", "xxxxxxxxxxxxxxx"}, "{}"),
            "This gate is open only while someone stands on a plate, which takes a second player.", "GG");
    }

    void namesTheCause()
    {
        QFETCH(LevelSchema, level);
        const Blockers blockers = blockersOf(level);
        QTEST(blockers.sentence, "sentence");
        QTEST(symbolsIn(blockers.cells, level), "symbols");
        QVERIFY(level.rows.at(blockers.goal) == U'o' || level.rows.at(blockers.goal) == U'E');
    }

    void theWidestGapCanBeJumped()
    {
        for (const QByteArray form : {"knight", "fox", "owl"}) {
            const QByteArray options = "{heroForm: '" + form + "'}";
            const QString sentence = blockersOf(underSky("adventure", lake(20), options)).sentence;
            COMPARE_CONTAINS(sentence, "This gap is 20 wide");
            const int widest = sentence.chopped(1).section(u' ', -1).toInt();
            // One press of the jump key in a steady run, with each of some run-ups.
            const auto canBeJumped = [&](int width) {
                const LevelSchema level = underSky("adventure", lake(width), options);
                for (int trial = 0; trial < 4 * 80; ++trial) {
                    const QString nudge = QString("%1R 30- ").arg(1 + trial % 4);
                    if (winningPart(level, scriptOf(nudge + QString("%1R 200RU 100L").arg(1 + trial / 4))))
                        return true;
                }
                return false;
            };
            QVERIFY2(canBeJumped(widest), form);
            QVERIFY2(!canBeJumped(widest + 1), form);
        }
    }

    void namesBothOneWayDrops()
    {
        const QString shafts = "xx  xxxxx  xx";
        const LevelSchema level = underSky("adventure", {"      @      ", shafts, shafts, shafts, shafts,
                                                         shafts, "xxo xxxxx oxx", "xxxxxxxxxxxxx"});
        const Blockers blockers = blockersOf(level);
        QCOMPARE(blockers.sentence,
                 "Each of these drops leads to a coin, and there is no way back from either.");
        QVERIFY(
            std::ranges::any_of(blockers.cells, [](QPoint cell) { return cell.x() < 4 && cell.y() > 11; }));
        QVERIFY(
            std::ranges::any_of(blockers.cells, [](QPoint cell) { return cell.x() > 8 && cell.y() > 11; }));
    }

    void anUndecidedLevelGetsOnlyALikelyCause()
    {
        QCOMPARE(blockersOf(underSky("platformer", lake(9)), Verdict::Unknown).sentence,
                 "Likely cause: This gap is 9 wide; the widest that can be jumped here is 7.");
    }

    void marksAtMostFortyCells()
    {
        const Blockers blockers = blockersOf(underSky("platformer", lake(60)));
        COMPARE_CONTAINS(blockers.sentence, "This gap is 60 wide");
        QCOMPARE(blockers.cells.size(), Blockers::mostCells);
    }

    void bomberNamesTheWallsRoundTheDoor()
    {
        const LevelSchema level =
            levelOf("bomber", {"@      ", "    x  ", "   xDx ", "    x  ", "d      "}, "{}");
        const std::optional<Blockers> blockers =
            findBlockers(*ResolvedLevel::of(level), solveLevel(level, {}), {});
        QVERIFY(blockers);
        QCOMPARE(blockers->sentence, "These walls seal the goal in.");
        QCOMPARE(symbolsIn(blockers->cells, level), "xxxx");
        QCOMPARE(blockers->goal, QPoint(4, 2));
    }
};

TILECADE_SUITE(BlockersTest)
#include "blockers_test.moc"
