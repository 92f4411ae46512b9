#include "core/parallel.h"

#include <QScopeGuard>
#include <QThread>

#include <memory>

namespace tilecade {

void runInParallel(const std::function<void()>& here, const std::function<void()>& beside)
{
    const std::unique_ptr<QThread> thread(QThread::create(beside));
    thread->start();
    const auto join = qScopeGuard([&] { thread->wait(); });
    here();
}

} // namespace tilecade
