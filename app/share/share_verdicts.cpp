#include "share/share_verdicts.h"

#include "contract/registry.h"

#include <QtConcurrentRun>

namespace tilecade {
namespace {

constexpr std::chrono::seconds timeForFirstVerdict{8};
constexpr std::chrono::seconds timeForOtherVerdicts{2};

void answerLevel(QPromise<ShareVerdicts::Answer>& promise, const SharedPack& pack, int index, bool isFirst)
{
    const LevelSchema& level = pack.levels[index];
    const bool hasRun = pack.runs.contains(index);
    if (hasRun || isEndless(level))
        promise.addResult(
            ShareVerdicts::Answer{index, hasRun ? Verdict::Winnable : Verdict::Unknown, !hasRun});
    if (isEndless(level) || (hasRun && !isFirst))
        return;
    const Replay run = pack.runs.value(index);
    const auto report = [&](const Analysis& known) {
        promise.addResult(
            ShareVerdicts::Answer{index, hasRun ? Verdict::Winnable : known.solution.verdict, false,
                                  known.blockers ? known.blockers->sentence : known.solution.reason,
                                  known.gentlest ? std::optional(known.gentlest->difficulty) : std::nullopt});
    };
    analyzeLevel(
        level,
        {.budget = {QDeadlineTimer(isFirst ? timeForFirstVerdict : timeForOtherVerdicts),
                    [&promise] { return promise.isCanceled(); }},
         .questions = isFirst ? Question::Gentlest | Question::Blockers : Questions(),
         .earlier = {{.route = run.scripts.first(), .otherRoutes = run.scripts.mid(1), .seed = run.seed}},
         .onAnswer = report});
}

} // namespace

ShareVerdicts::ShareVerdicts(SharedPack pack, int first) : m_pack(std::move(pack)), m_first(first)
{
    m_worker.setMaxThreadCount(1);
    connect(&m_work, &QFutureWatcherBase::resultsReadyAt, this, [this](int begin, int end) {
        for (int result = begin; result < end; ++result)
            m_answers.insert(m_work.resultAt(result).index, m_work.resultAt(result));
        emit answered();
    });
    connect(&m_work, &QFutureWatcherBase::finished, this, [this] {
        if (m_includesAll && m_answers.size() < m_pack.levels.size())
            start();
    });
    start();
}

void ShareVerdicts::includeAllLevels()
{
    if (!std::exchange(m_includesAll, true) && m_work.isFinished())
        start();
}

void ShareVerdicts::start()
{
    QList<int> wanted;
    for (int index = 0; index < m_pack.levels.size(); ++index) {
        if (!m_answers.contains(index) && (m_includesAll || index == m_first))
            wanted.append(index);
    }
    m_work.setFuture(
        QtConcurrent::run(&m_worker, [pack = m_pack, wanted, first = m_first](QPromise<Answer>& promise) {
            for (const int index : wanted) {
                if (!promise.isCanceled())
                    answerLevel(promise, pack, index, index == first);
            }
        }));
}

} // namespace tilecade
