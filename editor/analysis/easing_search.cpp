#include "analysis/easing_search.h"

#include "solver/repair.h"

#include <QtConcurrentRun>

namespace tilecade {
namespace {

constexpr std::chrono::seconds easingTime(6);

void searchForEasing(QPromise<QList<Repair>>& promise, const LevelSchema& level, const RatedRoute& gentlest,
                     int move)
{
    const Result<ResolvedLevel> resolved = ResolvedLevel::of(level);
    const Budget budget{QDeadlineTimer(easingTime), [&promise] { return promise.isCanceled(); }};
    promise.addResult(resolved ? makeEasier(*resolved, gentlest, move, budget) : QList<Repair>());
}

} // namespace

EasingSearch::EasingSearch(const Document& document, const Spotlight& spotlight)
    : m_document(&document), m_spotlight(&spotlight)
{
    m_thread.setMaxThreadCount(1);
    m_thread.setThreadPriority(QThread::LowPriority);
    connect(&spotlight, &Spotlight::changed, this, &EasingSearch::dropIfStale);
    connect(&m_search, &QFutureWatcherBase::resultReadyAt, this, [this] {
        m_repairs = m_search.result();
        emit changed();
    });
}

EasingSearch::~EasingSearch()
{
    m_search.cancel(); // The pool waits for its thread.
}

void EasingSearch::start(int move)
{
    const Judgement* judgement = m_spotlight->judgement();
    if (!judgement || !judgement->gentlest || move >= judgement->gentlest->moves.size())
        return;
    m_search.cancel();
    m_revision = m_document->playRevision();
    m_route = judgement->gentlest->route;
    m_move = move;
    m_repairs.reset();
    m_search.setFuture(
        QtConcurrent::run(&m_thread, searchForEasing, m_document->level(), *judgement->gentlest, move));
    emit changed();
}

void EasingSearch::dropIfStale()
{
    const Judgement* judgement = m_spotlight->judgement();
    if (!m_move || (m_revision == m_document->playRevision() && judgement && judgement->gentlest &&
                    judgement->gentlest->route == m_route))
        return;
    m_search.cancel();
    m_move.reset();
    m_repairs.reset();
    emit changed();
}

} // namespace tilecade
