#include "ui/progress_wait.h"

#include "ui/widgets.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QFutureWatcher>
#include <QLabel>
#include <QProgressBar>
#include <QScopedValueRollback>
#include <QSemaphore>
#include <QTimer>
#include <QtConcurrentRun>

namespace tilecade {
namespace {

/// Work that is done within this time needs no event loop.
constexpr int blockingMilliseconds = 15;
constexpr int cardDelayMilliseconds = 150;

bool isWaiting = false;

std::unique_ptr<QWidget> showProgressCard(QWidget& window, const QString& text)
{
    constexpr int textWidth = 380;
    auto card = std::make_unique<QFrame>(&window);
    card->setObjectName("progressCard");
    card->setProperty("role", "card");
    QLabel* label = plainLabel({}, "strong");
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setTextVisible(false);
    bar->setAccessibleName(text);
    bar->setFixedWidth(textWidth);
    auto* column = new QVBoxLayout(card.get());
    column->setContentsMargins(28, 22, 28, 26);
    column->setSpacing(14);
    column->addWidget(label);
    column->addWidget(bar);
    label->ensurePolished();
    label->setText(label->fontMetrics().elidedText(text, Qt::ElideMiddle, textWidth));
    card->adjustSize();
    card->move(window.rect().center() - card->rect().center());
    card->show();
    return card;
}

void notifyWindow(QWidget& window, QEvent::Type type)
{
    QEvent event(type);
    QCoreApplication::sendEvent(&window, &event);
}

} // namespace

void runWithProgress(QWidget& window, const QString& text, const std::function<void()>& work)
{
    QSemaphore done;
    QThreadPool pool; // The shared one may be full of searches.
    const QFuture<void> future = QtConcurrent::run(&pool, [&] {
        const QSemaphoreReleaser releaser(done);
        work();
    });
    if (done.tryAcquire(1, blockingMilliseconds))
        return;

    const QScopedValueRollback waiting(isWaiting, true);
    QWidget& top = *window.window();
    std::unique_ptr<QWidget> card;
    QEventLoop loop;
    QFutureWatcher<void> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(future);
    QTimer::singleShot(cardDelayMilliseconds, &loop, [&] { card = showProgressCard(top, text); });
    notifyWindow(top, QEvent::WindowBlocked);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    notifyWindow(top, QEvent::WindowUnblocked);
}

bool isWaitingWithProgress()
{
    return isWaiting;
}

} // namespace tilecade
