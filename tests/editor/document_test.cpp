#include "document/document.h"
#include "document/reshape.h"
#include "schema/pack_writer.h"
#include "support/levels.h"
#include "support/suite.h"

using namespace tilecade;
using namespace tilecade::test;

class DocumentTest : public QObject {
    Q_OBJECT

    static void editAtRandom(Document& document, Random& random)
    {
        const SymbolGrid rows = document.rows();
        const auto cell = [&] {
            const int x = random.between(-1, rows.width());
            return QPoint(x, random.between(-1, rows.height()));
        };
        const auto symbol = [&] { return U" x!o@"[random.below(5)]; };
        const int level = random.below(document.levelCount());
        const QPoint from = cell();
        const QPoint to = cell();
        LevelSchema changed = document.level();
        switch (random.below(12)) {
        case 0: return document.paint(floodPatch(rows, from, symbol()), "fill");
        case 1:
            return document.paint(rectanglePatch(QRect::span(from, to), U'x') + linePatch(from, to, symbol()),
                                  "two");
        case 2: changed.rows = withColumnsInserted(rows, random.between(0, rows.width()), 2); break;
        case 3: changed.rows = withRowsRemoved(rows, 0, std::min(1, rows.height())); break;
        case 4: changed.rows = resized(rows, QSize(random.between(1, 9), 5), Qt::AlignCenter); break;
        case 5:
            changed.setOption("par", random.below(3));
            return document.setProperties(changed.properties, "option", Gesture{1});
        case 6: QVERIFY(document.insertLevel(level, changed, "copy")); return;
        case 7: return document.removeLevel(level);
        case 8: return document.moveLevel(document.currentIndex(), level);
        case 9: return document.setCurrentIndex(level);
        case 10: return document.undoStack().undo();
        default: return document.paint(linePatch(from, to, symbol()), "stroke", Gesture{2});
        }
        QCOMPARE(static_cast<bool>(document.reshape(changed.rows, "reshape")), document.kind() != nullptr);
    }

private slots:
    void anyEditsUndoneGiveTheFirstBytes()
    {
        const QByteArray first = bytesOf(dataPath("stored/pack-1.json"));
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            Document document;
            document.reset(packAt(dataPath("stored/pack-1.json")));
            for (int step = 0; step < 60; ++step) {
                editAtRandom(document, random);
                const QList<QPoint> starts =
                    document.kind() ? document.rows().findAll(U'@') : QList<QPoint>();
                QCOMPARE(document.startCells(), QSet<QPoint>(starts.begin(), starts.end()));
            }
            const Pack edited = document.pack();
            const int steps = document.undoStack().index();
            document.undoStack().setIndex(0);
            QCOMPARE(writePack(document.pack()), first);
            QVERIFY(!document.isModified());
            document.undoStack().setIndex(steps);
            QCOMPARE(document.pack(), edited);
        }
    }

    void anEditThatChangesNothingIsNoStep()
    {
        Document document;
        document.reset({levelOf({"x", "xxx"})});
        document.paint({{{0, 1}, 3, U'x'}, {{1, 0}, 2, emptySymbol}, {{7, 7}, 1, U'o'}}, "paint");
        QVERIFY(document.reshape(resized(document.rows(), {3, 2}, Qt::AlignLeft), "resize"));
        QCOMPARE(document.undoStack().count(), 0);
    }

    void theLimitsHoldInTheEditor()
    {
        Document document;
        COMPARE_CONTAINS(document.reshape(SymbolGrid(QSize(4097, 1)), "resize").error(), "4,096");
        COMPARE_CONTAINS(document.reshape(SymbolGrid(QSize(2001, 2000)), "resize").error(), "4 million");
        document.reset(Pack(10000));
        COMPARE_CONTAINS(document.insertLevel(0, {}, "add").error(), "10,000");
    }
};

TILECADE_SUITE(DocumentTest)
#include "document_test.moc"
