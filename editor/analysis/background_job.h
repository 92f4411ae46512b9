#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>

namespace tilecade {

/// Does one piece of work at a time on a thread of low priority. Cancelling never waits.
class BackgroundJob : public QObject {
public:
    using IsCancelled = std::function<bool()>;

    BackgroundJob()
    {
        m_worker.setMaxThreadCount(1);
        m_worker.setThreadPriority(QThread::LowPriority);
    }
    ~BackgroundJob() override
    {
        cancel();
        m_worker.waitForDone();
    }
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    void cancel() { *m_cancelled = true; }

    /// Cancels the work in hand, runs `work(isCancelled)` on the worker, then `finish` with its result on
    /// this thread, unless it was cancelled meanwhile.
    template <typename Work, typename Finish>
    void start(Work work, Finish finish)
    {
        cancel();
        m_cancelled = std::make_shared<std::atomic_bool>(false);
        m_worker.clear();
        m_worker.start([this, work, finish, cancelled = m_cancelled] {
            auto result = work(IsCancelled([cancelled] { return cancelled->load(); }));
            QMetaObject::invokeMethod(this, [finish, cancelled, result = std::move(result)]() mutable {
                if (!*cancelled)
                    finish(std::move(result));
            });
        });
    }

private:
    std::shared_ptr<std::atomic_bool> m_cancelled = std::make_shared<std::atomic_bool>();
    QThreadPool m_worker;
};

} // namespace tilecade
