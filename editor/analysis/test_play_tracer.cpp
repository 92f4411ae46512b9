#include "analysis/test_play_tracer.h"

#include "contract/shared_options.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace tilecade {
namespace {

struct TracedRuns {
    QList<Trail> trails;
    /// Of keeping the wins.
    Result<> kept = {};
};

void traceRuns(QPromise<TracedRuns>& promise, const QList<Replay>& runs, const OwnWins& ownWins)
{
    qint64 allTicks = 1;
    for (const Replay& run : runs)
        allTicks += run.ticks();
    promise.setProgressRange(0, 100);
    qint64 ticksDone = 0;
    TracedRuns traced;
    for (const Replay& run : runs) {
        if (promise.isCanceled())
            return;
        traced.trails.append(traceReplayWhile(run, [&](int /*tick*/) {
            if (++ticksDone % ticksPerSecond == 0)
                promise.setProgressValue(static_cast<int>(100 * ticksDone / allTicks));
            return !promise.isCanceled();
        }));
        if (traced.trails.last().end == Status::Won)
            traced.kept = ownWins.keep(run);
    }
    promise.addResult(traced);
}

} // namespace

TestPlayTracer::TestPlayTracer(const Document& document, Analyzer& analyzer)
    : m_document(&document), m_analyzer(&analyzer)
{}

TestPlayTracer::~TestPlayTracer()
{
    for (QFutureWatcherBase* watcher : findChildren<QFutureWatcherBase*>())
        watcher->cancel();
}

void TestPlayTracer::trace(const QList<Replay>& runs)
{
    TestPlay testPlay{runs, m_document->currentId(), std::nullopt};
    if (std::ranges::all_of(runs, [this](const Replay& run) { return run.level == m_document->level(); }))
        testPlay.revision = m_document->playRevision();

    auto* watcher = new QFutureWatcher<TracedRuns>(this);
    m_latestWatcher = watcher;
    connect(watcher, &QFutureWatcherBase::progressValueChanged, this, [this, watcher](int percent) {
        if (watcher == m_latestWatcher)
            emit progressChanged(percent);
    });
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, testPlay] {
        watcher->deleteLater();
        const auto [trails, kept] = watcher->result();
        reportWins(testPlay, trails);
        if (!kept)
            emit message(tr("Your win could not be kept. %1").arg(kept.error()));
        if (watcher != m_latestWatcher)
            return;
        emit progressChanged(std::nullopt);
        if (testPlay.level == m_document->currentId())
            emit traced(trails);
    });
    watcher->setFuture(
        QtConcurrent::run(traceRuns, runs, testPlay.revision ? m_analyzer->ownWins() : OwnWins()));
}

void TestPlayTracer::reportWins(const TestPlay& testPlay, const QList<Trail>& trails)
{
    if (!testPlay.revision)
        return;
    for (qsizetype index = 0; index < trails.size(); ++index) {
        if (trails[index].end != Status::Won)
            continue;
        const Replay& win = testPlay.runs[index];
        m_analyzer->addWin(testPlay.level, *testPlay.revision, win);
        if (win.players() > fewestPlayers(win.level))
            emit message(tr("A win by two does not prove a level that is offered to one player."));
    }
}

} // namespace tilecade
