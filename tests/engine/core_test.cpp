#include "core/checksum.h"
#include "core/input_script.h"
#include "support/levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

class CoreTest : public QObject {
    Q_OBJECT

private slots:
    void vectorsAddAndScale()
    {
        QCOMPARE(Vector(), Vector(0, 0));
        QCOMPARE(Vector(3), Vector(3, 0));
        const Vector start(30, 50);
        QCOMPARE(start.plus(Vector(5, 10).times(2)), Vector(40, 70));
        QCOMPARE(start + 2 * Vector(5, 10) - Vector(1, 1) * 3, Vector(37, 67));
        QCOMPARE(start, Vector(30, 50));
        static_assert(!std::is_invocable_v<decltype(&Vector::plus), Vector, double>);
    }

    void scriptsRoundTrip()
    {
        const InputScript script = scriptOf(" 30R\t12UR 5- 1A 2A ");
        QCOMPARE(script.toString(), "30R 12RU 5- 3A");
        QCOMPARE(script.ticks(), 50);
        QCOMPARE(script.at(29), Buttons(Button::Right));
        QCOMPARE(script.at(30), Button::Right | Button::Up);
        QCOMPARE(script.at(50), Buttons());
        QCOMPARE(script.shortestHold(), 5);
    }

    void scriptsTruncate()
    {
        for (const auto& [length, text] : {std::pair(35, "30R 5U"), {30, "30R"}, {0, ""}, {99, "30R 12U"}}) {
            InputScript script = scriptOf("30R 12U");
            script.truncate(length);
            QCOMPARE(script.toString(), text);
        }
    }

    void badScriptsNameTheWord()
    {
        for (const QString word : {"R", "12", "0R", "3X", "3R-", "-3R", "1.5R", "3r"})
            COMPARE_CONTAINS(InputScript::parse("5L " + word).error(), '"' + word + '"');
        COMPARE_CONTAINS(InputScript::parse("99999999999999999999999R").error(), "limit");
    }

    void randomNumbersAreFixedForAllTime()
    {
        Random random(0);
        QCOMPARE(random.next(), 0xe220a8397b1dcdafULL);
        QCOMPARE(random.next(), 0x6e789e6aa1b965f4ULL);
        QSet<int> seen;
        for (int i = 0; i < 200; ++i)
            seen.insert(random.between(-1, 2));
        QCOMPARE(seen, QSet<int>({-1, 0, 1, 2}));
    }

    void checksumsFollowValueAndOrder()
    {
        QCOMPARE((Checksum() << 0.0).value(), (Checksum() << -0.0).value());
        QVERIFY((Checksum() << 1 << 2).value() != (Checksum() << 2 << 1).value());
    }

    void gridsKeepShortRowsAndWholeCodePoints()
    {
        SymbolGrid grid = SymbolGrid::fromStrings({"a😀c", "d"});
        QCOMPARE(grid.size(), QSize(3, 2));
        QCOMPARE(symbolText(grid.at({1, 0})), "😀");
        QVERIFY(grid.at({2, 1}) == emptySymbol);
        const SymbolGrid before = grid;
        grid.set({2, 1}, U'x');
        QCOMPARE(grid.toStrings().last(), "d x");
        QCOMPARE(before.toStrings().last(), "d");
    }
};

TILECADE_SUITE(CoreTest)
#include "core_test.moc"
