#include "analysis/analyzer.h"

#include "contract/level_check.h"
#include "contract/registry.h"
#include "contract/shared_options.h"
#include "solver/solver.h"

#include <QtConcurrentRun>

namespace tilecade {
namespace {

using namespace std::chrono_literals;

constexpr auto settleTime = 30ms;

Inspection inspect(const LevelSchema& level)
{
    const GameKind* kind = findKind(level);
    return {checkLevel(level), kind && kind->actorPaths ? kind->actorPaths(level) : QList<Path>(),
            kind && kind->reachableArea ? kind->reachableArea(level) : CellMap<bool>()};
}

/// A kept copy of the rows would have to be unshared by the next stroke.
Replay withoutLevel(const Replay& run)
{
    return {{}, run.seed, run.scripts};
}

Judgement provenBy(const Replay& win, const QList<Trail::Track>& route)
{
    return {{.verdict = Verdict::Winnable, .route = win.scripts.first(), .otherRoutes = win.scripts.mid(1)},
            withoutLevel(win),
            route};
}

Judgement judge(const LevelSchema& level, const std::map<int, Replay>& lastWins, SolveOptions options)
{
    if (const auto last = lastWins.find(fewestPlayers(level)); last != lastWins.end()) {
        options.knownRoute = last->second.scripts.first();
        options.otherKnownRoutes = last->second.scripts.mid(1);
        options.knownSeed = last->second.seed;
    }
    const Solution solution = solveLevel(level, options);
    if (solution.verdict != Verdict::Winnable)
        return {solution, {}, {}};
    const Replay win{level, solution.seed, solution.scripts()};
    return provenBy(win, traceReplayWhile(win, [&](int /*tick*/) { return !options.isCancelled(); }).tracks);
}

} // namespace

Analyzer::Analyzer(Document& document, QObject* parent) : QObject(parent), m_document(&document)
{
    m_worker.setMaxThreadCount(1);
    m_worker.setThreadPriority(QThread::LowPriority);
    connect(&m_inspecting, &QFutureWatcherBase::finished, this, &Analyzer::finishInspecting);
    connect(&m_judging, &QFutureWatcherBase::finished, this, &Analyzer::finishJudging);
    m_settle.setSingleShot(true);
    m_settle.setInterval(settleTime);
    connect(&m_settle, &QTimer::timeout, this, &Analyzer::startNextJob);
    connect(&document, &Document::edited, this, &Analyzer::restart);
    connect(&document, &Document::levelSwitched, this, [this] {
        m_inspection = {};
        m_inspectedRevision.reset();
        emit inspected();
        restart();
    });
    connect(&document, &Document::packChanged, this, [this] {
        QSet<quint64> present;
        for (int index = 0; index < m_document->levelCount(); ++index)
            present.insert(static_cast<quint64>(m_document->idAt(index)));
        std::erase_if(m_records, [&](const auto& entry) {
            return !present.contains(static_cast<quint64>(entry.first));
        });
    });
}

Analyzer::~Analyzer()
{
    cancelWork(); // The pool waits for its thread.
}

void Analyzer::setActive(bool isActive)
{
    m_isActive = isActive;
    restart();
}

void Analyzer::startOver()
{
    m_inspectedRevision.reset();
    std::erase_if(m_records, [](const auto& entry) { return !entry.second.judgement.proof; });
    restart();
}

const Judgement* Analyzer::judgement(int index) const
{
    const auto found = m_records.find(m_document->idAt(index));
    const bool isFresh = found != m_records.end() && found->second.revision == m_document->revisionAt(index);
    return isFresh ? &found->second.judgement : nullptr;
}

void Analyzer::addWin(LevelId id, Revision revision, const Replay& win, const QList<Trail::Track>& route)
{
    m_records[id].lastWins[win.players()] = withoutLevel(win);
    if (win.players() != fewestPlayers(win.level))
        return;
    record(id, revision, provenBy(win, route));
    restart();
}

void Analyzer::record(LevelId id, Revision revision, Judgement judgement)
{
    Record& entry = m_records[id];
    if (judgement.proof)
        entry.lastWins[judgement.proof->players()] = *judgement.proof;
    entry.revision = revision;
    entry.judgement = std::move(judgement);
    emit judgementsChanged();
}

void Analyzer::cancelWork()
{
    m_inspecting.cancel();
    m_judging.cancel();
}

void Analyzer::restart()
{
    cancelWork();
    if (m_isActive && !m_settle.isActive())
        m_settle.start();
    emit judgementsChanged();
}

void Analyzer::startNextJob()
{
    if (!m_isActive)
        return;
    const int current = m_document->currentIndex();
    if (m_inspectedRevision != m_document->revisionAt(current)) {
        startInspecting();
        return;
    }
    for (int step = 0; step < m_document->levelCount(); ++step) {
        if (const int index = (current + step) % m_document->levelCount(); !judgement(index)) {
            startJudging(index);
            return;
        }
    }
}

void Analyzer::startInspecting()
{
    cancelWork();
    m_inspecting.setFuture(QtConcurrent::run(&m_worker, inspect, m_document->level()));
}

void Analyzer::finishInspecting()
{
    if (m_inspecting.isCanceled())
        return;
    m_inspection = m_inspecting.future().takeResult();
    m_inspectedRevision = m_document->revisionAt(m_document->currentIndex());
    emit inspected();
    startNextJob();
}

void Analyzer::startJudging(int index)
{
    cancelWork();
    m_judgedLevel = m_document->idAt(index);
    m_judgedRevision = m_document->revisionAt(index);
    const auto work = [level = m_document->pack()[index], lastWins = m_records[m_judgedLevel].lastWins,
                       searchTime = m_searchTime](QPromise<Judgement>& promise) {
        promise.addResult(judge(level, lastWins, {.timeLimit = searchTime, .isCancelled = [&promise] {
                                                      return promise.isCanceled();
                                                  }}));
    };
    m_judging.setFuture(QtConcurrent::run(&m_worker, work));
}

void Analyzer::finishJudging()
{
    if (m_judging.isCanceled())
        return;
    record(m_judgedLevel, m_judgedRevision, m_judging.future().takeResult());
    startNextJob();
}

} // namespace tilecade
