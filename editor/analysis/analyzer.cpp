#include "analysis/analyzer.h"

#include "contract/analysis_hooks.h"
#include "contract/level_check.h"
#include "contract/shared_options.h"

#include <QtConcurrentRun>

namespace tilecade {
namespace {

using namespace std::chrono_literals;

constexpr auto settleTime = 30ms;
constexpr auto boundTime = 4s;

void inspect(QPromise<Inspection>& promise, const LevelSchema& level, bool isBoundWanted)
{
    const GameKind* kind = findKind(level);
    Inspection inspection{checkLevel(level),
                          kind && kind->actorPaths ? kind->actorPaths(level) : QList<Path>(),
                          kind && kind->reachableArea ? kind->reachableArea(level) : CellMap<bool>(),
                          kind && kind->pieceGuides ? kind->pieceGuides(level) : QList<PieceGuide>()};
    promise.addResult(inspection);
    if (!isBoundWanted || !kind || !analysisHooksOf(*kind).bound || firstError(inspection.problems))
        return;
    const Budget budget{QDeadlineTimer(boundTime), [&promise] { return promise.isCanceled(); }};
    if (std::optional<ReachBound> bound = analysisHooksOf(*kind).bound(level, budget)) {
        inspection.reachable = std::move(bound->touched);
        promise.addResult(std::move(inspection));
    }
}

} // namespace

Analyzer::Analyzer(Document& document, QObject* parent) : QObject(parent), m_document(&document)
{
    for (QThreadPool* pool : {&m_inspectingThread, &m_judgingThread}) {
        pool->setMaxThreadCount(1);
        pool->setThreadPriority(QThread::LowPriority);
    }
    connect(&m_inspecting, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        m_inspection = m_inspecting.resultAt(index);
        emit inspected();
    });
    connect(&m_judging, &QFutureWatcherBase::resultReadyAt, this,
            [this](int index) { takeJudgement(m_judging.resultAt(index)); });
    m_settle.setSingleShot(true);
    m_settle.setInterval(settleTime);
    connect(&m_settle, &QTimer::timeout, this, [this] {
        startInspecting();
        startJudging();
    });
    connect(&document, &Document::edited, this, &Analyzer::restart);
    connect(&document, &Document::levelSwitched, this, [this] {
        m_inspection = {};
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
    // The pools wait for their threads.
    m_inspecting.cancel();
    m_judging.cancel();
}

void Analyzer::setActive(bool isActive)
{
    m_isActive = isActive;
    restart();
}

void Analyzer::startOver()
{
    cancelJudging();
    m_judge = std::make_shared<LevelJudge>();
    for (auto& [id, record] : m_records)
        record.revision = {};
    restart();
}

void Analyzer::setBoundWanted(bool isWanted)
{
    if (!std::exchange(m_isBoundWanted, isWanted) && isWanted)
        restart();
}

const Judgement* Analyzer::judgement(int index) const
{
    const auto found = m_records.find(m_document->idAt(index));
    const bool isFresh =
        found != m_records.end() && found->second.revision == m_document->playRevisionAt(index);
    return isFresh ? &found->second.judgement : nullptr;
}

void Analyzer::addWin(LevelId id, Revision revision, const Replay& win)
{
    Record& record = m_records[id];
    record.lastWins[win.players()].solution = solutionOf(win);
    if (win.players() != fewestPlayers(win.level) || revision < record.revision)
        return;
    Judgement& judgement = record.judgement;
    if (std::exchange(record.revision, revision) != revision || !judgement.isWinnable())
        judgement = {};
    if (judgement.ownWin && judgement.ownWin->ticks() <= win.ticks())
        return;
    judgement.solution = solutionOf(win);
    judgement.ownWin = judgement.proof();
    judgement.thoroughness = Thoroughness::Partial;
    cancelJudging();
    restart();
}

void Analyzer::tryFirst(const Route& route)
{
    const Replay win{{}, 0, route.scripts};
    m_records[m_document->currentId()].lastWins[win.players()].solution = solutionOf(win);
}

void Analyzer::cancelJudging()
{
    m_judging.cancel();
    m_job.reset();
}

void Analyzer::restart()
{
    m_inspecting.cancel();
    // The work on the current level goes on through a change that it does not depend on.
    if (!m_isActive || m_job != jobFor(m_document->currentIndex()))
        cancelJudging();
    if (!m_isActive) {
        m_settle.stop();
    } else if (!m_settle.isActive()) {
        m_settle.start();
    }
    emit judgementsChanged();
}

void Analyzer::startInspecting()
{
    m_inspecting.setFuture(
        QtConcurrent::run(&m_inspectingThread, inspect, m_document->level(), m_isBoundWanted));
}

std::optional<Analyzer::Job> Analyzer::jobFor(int index) const
{
    const auto wanted = index == m_document->currentIndex() ? Thoroughness::Full : Thoroughness::Overview;
    if (const Judgement* known = judgement(index); known && known->thoroughness >= wanted)
        return std::nullopt;
    return Job{m_document->idAt(index), m_document->playRevisionAt(index), wanted};
}

void Analyzer::startJudging()
{
    for (int step = 0; step < m_document->levelCount() && !m_job; ++step) {
        const int index = (m_document->currentIndex() + step) % m_document->levelCount();
        m_job = jobFor(index);
        if (!m_job)
            continue;
        const LevelSchema& level = m_document->pack()[index];
        const Judgement* known = judgement(index);
        const LevelJudge::Request request{.level = level,
                                          .wanted = m_job->wanted,
                                          .time = m_searchTime,
                                          .earlier = m_records[m_job->level].lastWins[fewestPlayers(level)],
                                          .known = known ? *known : Judgement(),
                                          .ownWins = m_ownWins};
        m_judging.setFuture(
            QtConcurrent::run(&m_judgingThread, [judge = m_judge, request](QPromise<Judgement>& promise) {
                judge->judge(
                    request, [&] { return promise.isCanceled(); },
                    [&](const Judgement& judgement) { promise.addResult(judgement); });
            }));
    }
}

void Analyzer::takeJudgement(const Judgement& judgement)
{
    if (!m_job)
        return;
    Record& record = m_records[m_job->level];
    record.revision = m_job->revision;
    record.judgement = judgement;
    if (judgement.isWinnable()) {
        // An edit may come before the fastest route does, and the older one is still worth trying.
        Analysis& last = record.lastWins[judgement.proof().players()];
        last.solution = judgement.solution;
        if (judgement.fastest)
            last.fastest = judgement.fastest;
    } else if (judgement.winByTwo) {
        record.lastWins[2].solution = solutionOf(*judgement.winByTwo);
    }
    if (judgement.thoroughness >= m_job->wanted) {
        m_job.reset();
        startJudging();
    }
    emit judgementsChanged();
}

} // namespace tilecade
