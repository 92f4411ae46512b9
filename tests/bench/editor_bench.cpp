#include "bench/bench.h"
#include "canvas/canvas.h"
#include "schema/file_io.h"
#include "schema/pack_writer.h"
#include "support/levels.h"
#include "window/editor_window.h"

#include <QTemporaryDir>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tilecade::bench {
namespace {

/// The whole editor, shown, on a level with a short platform every few cells.
class EditorBench {
public:
    explicit EditorBench(QSize size)
    {
        SymbolGrid rows(size);
        for (int y = 3; y < size.height(); y += 4) {
            for (int x = 0; x < size.width(); ++x)
                rows.set({x, y}, x % 8 < 3 ? U'x' : emptySymbol);
        }
        test::putFile(m_folder.filePath("a.json"), writePack({{rows}}));
        m_editor.resize(1920, 1080);
        m_editor.show();
        QCoreApplication::processEvents();
    }

    double open()
    {
        m_editor.document().undoStack().setClean();

        return millisecondsOf([&] { m_editor.files().open(m_folder.filePath("a.json")); });
    }

    void stroke()
    {
        m_editor.workspace().press({{2, 1}});
        for (int x = 3; x < 22; ++x)
            m_editor.workspace().hover({{x, 1}});
        m_editor.workspace().release({{21, 1}});
    }

    double strokeAndUndo()
    {
        return millisecondsOf([&] {
            stroke();
            m_editor.document().undoStack().undo();
        });
    }

    double fill()
    {
        m_editor.workspace().setTool(ToolId::Fill);
        return millisecondsOf([&] {
            m_editor.workspace().press({{0, 0}});
            m_editor.workspace().release({{0, 0}});
        });
    }

    EditorWindow& editor() { return m_editor; }

private:
    QTemporaryDir m_folder;
    ThemeLibrary m_themes;
    EditorWindow m_editor{m_themes, {m_folder.path(), m_folder.path()}};
};

QString sizeName(QSize size)
{
    return QStringLiteral("%1x%2").arg(size.width()).arg(size.height());
}

void measureStrokeMemory([[maybe_unused]] EditorBench& bench, [[maybe_unused]] QSize size)
{
#ifdef __GLIBC__
    constexpr int strokes = 2000;
    const auto allocated = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const double before = allocated();
    for (int i = 0; i < strokes; ++i) {
        bench.editor().workspace().setSymbol(i % 2 == 0 ? U'x' : U'!');
        bench.stroke();
    }
    report("Undo memory for each changed cell, " + sizeName(size), (allocated() - before) / strokes / 20,
           "bytes");
#endif
}

void measureStrokes()
{
    const std::array sizes{QSize(30, 20), QSize(2000, 2000)};
    std::array<EditorBench, 2> benches{EditorBench(sizes[0]), EditorBench(sizes[1])};
    std::array<std::vector<double>, 2> times;
    for (EditorBench& bench : benches)
        bench.open();
    for (int run = 0; run < 1000; ++run) // In turn, so that a busy moment hits both alike.
        times.at(run % 2).push_back(benches.at(run % 2).strokeAndUndo());
    const double small = percentile(times[0], 50);
    const double large = percentile(times[1], 50);
    report("A 20-cell stroke and its undo, 30x20", small, "ms");
    report("A 20-cell stroke and its undo, 2000x2000", large, "ms",
           QStringLiteral("%1x; target 1.5x").arg(large / small, 0, 'f', 2));
    for (size_t i = 0; i < benches.size(); ++i)
        measureStrokeMemory(benches.at(i), sizes.at(i));
}

void measureGrowth()
{
    for (const QSize size : {QSize(500, 500), QSize(1000, 1000), QSize(2000, 2000)}) {
        EditorBench bench(size);
        std::array<std::vector<double>, 3> times;
        for (int run = 0; run < 5; ++run) {
            times[0].push_back(bench.open());
            times[2].push_back(millisecondsOf([&] { bench.editor().files().save(); }));
            times[1].push_back(bench.fill());
        }
        const QStringList names{"Open", "Fill", "Save"};
        for (int i = 0; i < names.size(); ++i) {
            const double time = percentile(times.at(i), 50);
            report(names[i] + ", " + sizeName(size), time, "ms",
                   QStringLiteral("%1 ns a cell").arg(time * 1e6 / size.width() / size.height(), 0, 'f', 1));
        }
    }
}

void measurePanning()
{
    EditorBench bench({2000, 2000});
    bench.open();
    Canvas& canvas = bench.editor().canvas();
    for (const bool isFitted : {true, false}) {
        while (!isFitted && canvas.view().cellSize < 12)
            canvas.zoomBy(1);
        const std::vector<double> frames = sample(200, [&] {
            canvas.panBy({1, 1});
            QCoreApplication::processEvents();
        });
        report(QStringLiteral("Panning 2000x2000 at 1920x1080, ") +
                   (isFitted ? "fitted" : "with art and grid"),
               percentile(frames, 50), "ms",
               QStringLiteral("99th percentile %1; a frame is 16.7").arg(percentile(frames, 99), 0, 'f', 1));
    }
}

} // namespace

void measureEditor()
{
    measureStrokes();
    measureGrowth();
    measurePanning();
}

} // namespace tilecade::bench
