#include "blocks/blocks_game.h"
#include "contract/pack_reader.h"
#include "contract/registry.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QFileInfo>

using namespace tilecade;
using namespace tilecade::test;

class BlocksTest : public QObject {
    Q_OBJECT

    static BlocksGame after(const QStringList& rows, const QByteArray& options, const QString& script)
    {
        const LevelSchema level = levelOf("blocks", rows, '{' + options + '}');
        BlocksGame game(level, 0);
        runReplay(game, {level, 0, {scriptOf(script)}});
        return game;
    }

    static QStringList well(int width, int height) { return QStringList(height, QString(width, u' ')); }
    static QPoint cornerAfter(const QString& script)
    {
        return after(well(9, 21), "figures: [[[1]]]", script).avatar(0).box.topLeft().toPoint();
    }
    static QString errorOf(const QByteArray& options, const QStringList& rows = well(5, 5))
    {
        return startGame(levelOf("blocks", rows, options)).error();
    }

private slots:
    void aBlocksPuzzleFixesItsFigures()
    {
        const QStringList well(8, QString(40, u' '));
        for (const quint64 seed : {1, 2}) {
            const auto game =
                std::move(*startGame(levelOf("blocks", well, "{sequence: [1, 4, 4], opening: [0]}"), seed));
            QList<int> figures;
            for (; figures.size() < 7; play(*game, "1A 1-"))
                figures.append(game->avatar(0).variant - 1);
            QCOMPARE(figures, QList<int>({1, 4, 4, 1, 4, 4, 1}));
        }
        COMPARE_CONTAINS(startGame(levelOf("blocks", well, "{sequence: [7]}")).error(),
                         "\"sequence\" may only hold numbers from 0 to 6");
    }

    void aFigureEntersCentredAndSteps()
    {
        QCOMPARE(cornerAfter("179-"), QPoint(0, 10));
        QCOMPARE(cornerAfter("180-"), QPoint(1, 10));
        QCOMPARE(cornerAfter("180R"), QPoint(2, 10));
    }

    void heldShiftsRepeat()
    {
        QCOMPARE(cornerAfter("12U"), QPoint(0, 9));
        QCOMPARE(cornerAfter("17U"), QPoint(0, 7));
        QCOMPARE(cornerAfter("1D 1- 1D"), QPoint(0, 12));
        QCOMPARE(cornerAfter("170D"), QPoint(0, 20));
    }

    void turnsGoClockwiseAndAreNudged()
    {
        const QByteArray corner = "figures: [[[1, 0], [1, 0], [1, 1]]]";
        QCOMPARE(after(well(4, 3), corner, "9L").snapshot().toStrings(),
                 QStringList({"ooo ", "o   ", "    "}));
        QCOMPARE(after(well(4, 3), corner, "1L 1- 1L 1- 1L 1- 1L").snapshot(),
                 after(well(4, 3), corner, "").snapshot());
        const QByteArray bar = "figures: [[[1], [1], [1], [1]]]";
        QCOMPARE(after(well(5, 4), bar, "1L").snapshot().toStrings()[1], "oooo ");
        QCOMPARE(after(well(3, 4), bar, "1L").snapshot().toStrings()[0], "o  ");
    }

    void aDropLandsOnTheOutlineAndBringsTheNext()
    {
        const QStringList rows{"     ", "    x", "     "};
        std::vector<Sprite> sprites;
        after(rows, "figures: [[[1]]]", "").collectSprites({0, 0, 5, 3}, sprites);
        QCOMPARE(std::ranges::find(sprites, blocks::landing, &Sprite::symbol)->box, QRectF(3, 1, 1, 1));
        const BlocksGame dropped = after(rows, "figures: [[[1]]]", "30A");
        QCOMPARE(dropped.snapshot().toStrings()[1], "o  xx");
        QCOMPARE(dropped.tallies().first().count, 1);
    }

    void aBlockedStepLocks()
    {
        QCOMPARE(after(well(2, 3), "figures: [[[1]]], stepMs: 100", "11-").snapshot().toStrings()[1], " o");
        QCOMPARE(after(well(2, 3), "figures: [[[1]]], stepMs: 100", "12-").snapshot().toStrings()[1], "ox");
        QCOMPARE(after(well(2, 3), "figures: [[[1]]]", "1A 1- 1A").status(), Status::Lost);
    }

    void fullColumnsGoAndScore()
    {
        const QStringList rows{"  x xxx", "       ", "    x x"};
        const BlocksGame game = after(rows, "figures: [[[1, 1, 1]]]", "1A");
        QCOMPARE(game.score(), 2);
        QCOMPARE(game.snapshot().toStrings(), QStringList({"    x x", "ooo   x", "       "}));
        QCOMPARE(after(rows, "figures: [[[1, 1, 1]]], goal: 2", "1A").status(), Status::Won);
    }

    void linesSpeedItUpWhenAsked()
    {
        const QByteArray options = "figures: [[[1]]], stepMs: 1000, speedUp: ";
        QCOMPARE(after(well(5, 1), options + "true", "1A 57-").avatar(0).box.x(), 1.0);
        QCOMPARE(after(well(5, 1), options + "false", "1A 57-").avatar(0).box.x(), 0.0);
    }

    void theOpeningComesFirstAndThenWholeBags()
    {
        BlocksGame game = after(well(200, 10), "opening: [6, 0, 3, 2]", "");
        QList<int> order;
        for (int figure = 0; figure < 18; ++figure) {
            order.append(game.avatar(0).variant - 1);
            const int next = game.upcoming().first().variant;
            game.step({Button::Action});
            game.step({});
            QCOMPARE(game.avatar(0).variant, next);
        }
        QCOMPARE(order.first(4), QList<int>({6, 0, 3, 2}));
        QCOMPARE(QSet<int>(order.begin() + 4, order.begin() + 11).size(), 7);
        QCOMPARE(QSet<int>(order.begin() + 11, order.end()).size(), 7);
        QVERIFY(order.mid(4, 7) != order.mid(11));
    }

    void badOptionsSayWhatIsAllowed()
    {
        for (const QByteArray figures : {"[]", "[[]]", "[[[0]]]", "[[[1, 1], [1]]]", "[[[2]]]", "'many'"})
            COMPARE_CONTAINS(errorOf("{figures: " + figures + '}'),
                             "\"figures\" must be a list of 1 to 40 figures");
        COMPARE_CONTAINS(errorOf("{figures: [[[1]], [[1, 1, 1, 1, 1, 1]]]}"),
                         "figure 2 is 6 x 1, but none may be larger than the well, 5 x 5");
        COMPARE_CONTAINS(errorOf("{stepMs: 0}"), "\"stepMs\" must be a whole number from 1");
        COMPARE_CONTAINS(errorOf("{opening: [7]}"), "from 0 to 6");
        COMPARE_CONTAINS(errorOf("{figures: [[[1]]]}", {"x "}), "enters the well");
    }

    void aFigureFileOpensAsAClassicWell()
    {
        const LevelSchema level = readPack("[[[1, 0], [1, 1]], [[1]]]", "f")->levels.first();
        QCOMPARE(level.rows.size(), QSize(21, 21));
        QCOMPARE(blocks::figuresOf(level).first().cells.toStrings(), QStringList({"o ", "oo"}));
        if (QFileInfo::exists(publicPath("figures.json")))
            QCOMPARE(blocks::figuresOf(packAt(publicPath("figures.json")).first()).size(), 6);
    }

    void randomPlayHoldsTheInvariants()
    {
        Random random(9);
        int lines = 0;
        for (int ticks = 0; ticks < 100000;) {
            BlocksGame game(levelOf("blocks", well(14, 4), "{stepMs: 90, speedUp: true}"), random.next());
            std::unique_ptr<Game> copy = game.clone();
            for (; game.status() == Status::Playing; ++ticks) {
                // Every cell that has been locked is still there, or went in a full column.
                int locked = 0;
                for (const Tally& figure : game.tallies())
                    locked += 4 * figure.count;
                const SymbolGrid rows = game.snapshot();
                QCOMPARE(rows.findAll(blocks::filled).size(), locked - 4 * game.score());
                QCOMPARE(rows.findAll(blocks::falling).size(), 4);
                if (random.below(20) == 0)
                    copy = game.clone();
                const Inputs inputs{Buttons::fromInt(random.below(17))};
                game.step(inputs);
                copy->step(inputs);
                QCOMPARE(copy->checksum(), game.checksum());
            }
            lines += game.score();
        }
        QVERIFY(lines > 0);
    }
};

TILECADE_SUITE(BlocksTest)
#include "blocks_test.moc"
