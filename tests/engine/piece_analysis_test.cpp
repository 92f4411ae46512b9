#include "contract/registry.h"
#include "solver/analysis.h"
#include "solver/solver.h"
#include "support/levels.h"
#include "support/piece_levels.h"
#include "support/piece_puzzles.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

class PieceAnalysisTest : public QObject {
    Q_OBJECT

    /// Generous, since the benchmark is where speed is shown.
    static constexpr std::chrono::minutes patience{2};

    static LevelSchema without(const std::u32string& symbols, LevelSchema level)
    {
        for (const Symbol symbol : symbols) {
            for (const QPoint cell : level.rows.findAll(symbol))
                level.rows.set(cell, emptySymbol);
        }
        return level;
    }

private slots:
    void aLevelIsProvenWithItsPieceAndRefutedWithout_data()
    {
        QTest::addColumn<int>("index");
        const QList<PiecePuzzle> puzzles = piecePuzzles();
        for (int index = 0; index < puzzles.size(); ++index)
            QTest::newRow(puzzles[index].name) << index;
    }

    void aLevelIsProvenWithItsPieceAndRefutedWithout()
    {
        QFETCH(int, index);
        const PiecePuzzle puzzle = piecePuzzles().at(index);
        const Solution solution = solveLevel(puzzle.level, {.timeLimit = patience});
        QCOMPARE(solution.verdict, Verdict::Winnable);
        QCOMPARE(traceReplay({puzzle.level, 0, solution.scripts()}).end, Status::Won);
        if (!puzzle.needs.empty())
            QCOMPARE(solveLevel(without(puzzle.needs, puzzle.level), {.timeLimit = patience}).verdict,
                     Verdict::Unwinnable);
    }

    void aRideIsRatedEasy()
    {
        for (const PiecePuzzle& puzzle : piecePuzzles()) {
            if (QStringList{"ferry over 40 cells", "lift up 40 cells", "teleporter through a wall", "spring"}
                    .contains(puzzle.name)) {
                const Analysis analysis =
                    analyzeLevel(puzzle.level, {.questions = Question::Gentlest | Question::Fastest});
                QVERIFY2(analysis.gentlest && analysis.gentlest->difficulty == Difficulty::Easy &&
                             analysis.par,
                         puzzle.name);
            }
        }
    }

    void theCauseAndTheRepairLookPastThePieces_data()
    {
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("fromColumn");
        const QString lava(20, u'!');
        const QString air(20, u' ');
        QTest::newRow("a lake after a ferry")
            << QStringList{" @" + air + "                  o", "xxxx~~~" + air.mid(3) + "xxxx          xxx",
                           "xxxx" + lava + "xxxx!!!!!!!!!!xxx"}
            << "gap is 10 wide" << 28;
        QTest::newRow("a ledge after a teleporter")
            << QStringList(8, "    x") + QStringList{"    x      o", "    x     xx", "    x     xx",
                                                     "    x     xx", "    x     xx", "@ 1 x 1   xx"}
            << "ledge is 5 high" << 5;
        QTest::newRow("a key out of reach")
            << QStringList{"           x", "           x", "   r       x"} + QStringList(6, "           x") +
                   QStringList{"@          R o"}
            << "This key hangs 8" << 0;
    }

    void theCauseAndTheRepairLookPastThePieces()
    {
        QFETCH(QStringList, rows);
        QFETCH(QString, cause);
        QFETCH(int, fromColumn);
        const LevelSchema level = pieceLevelOn(rows);
        const Analysis analysis = analyzeLevel(level, {.questions = Question::Blockers | Question::Repairs});
        QCOMPARE(analysis.solution.verdict, Verdict::Unwinnable);
        COMPARE_CONTAINS(analysis.blockers.value_or(Blockers()).sentence, cause);
        const Repair repair = analysis.repairs.value_or(QList<Repair>()).value(0);
        QVERIFY(!repair.edits.isEmpty() && repair.edits.size() <= 2);
        for (const CellEdit& edit : repair.edits)
            QVERIFY(edit.cell.x() >= fromColumn && level.rows.at(edit.cell) != U'R');
    }

    void aPitIsATrapUnlessAPieceLeadsOut()
    {
        for (const auto& [piece, isTrap] :
             {std::pair("  ", true), {"S ", false}, {"II", false}, {"1 ", false}}) {
            LevelSchema level = pieceLevelOn(QStringList{" @       o"} + QStringList(5, "xxxx  xxxx") +
                                             QStringList{"xxxx" + QString(piece) + "xxxx"});
            if (level.rows.find(U'1'))
                level.rows.set({0, skyRows}, U'1');
            const Analysis analysis = analyzeLevel(level, {.questions = Question::Traps});
            QVERIFY2(analysis.traps && analysis.traps->cells.isEmpty() != isTrap, piece);
        }
    }

    void everyPieceHasItsGuide()
    {
        const LevelSchema level = packAt(dataPath("stored/pack-1-level-format-2.json")).first();
        QSet<Symbol> guided;
        for (const PieceGuide& guide : findKind(level)->pieceGuides(level))
            guided.insert(guide.symbol);
        for (const Symbol symbol : std::u32string_view(U"^S%<>~I159rbypq/?"))
            QVERIFY2(guided.contains(symbol), qPrintable(symbolText(symbol)));
        // The walker, the flyer and the cannon's two sides.
        QCOMPARE(findKind(level)->actorPaths(level).size(), 4);
    }
};

TILECADE_SUITE(PieceAnalysisTest)
#include "piece_analysis_test.moc"
