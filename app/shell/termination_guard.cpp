#include "shell/termination_guard.h"

#include "files/document_files.h"
#include "shell/main_window.h"

#include <QGuiApplication>
#include <QSocketNotifier>
#include <QThread>

#include <array>

#ifdef Q_OS_UNIX
#include <cerrno>
#include <csignal>
#include <tuple>
#include <unistd.h>
#endif

namespace tilecade {
namespace {

MainWindow* guardedWindow = nullptr;
QtMessageHandler handlerBeforeGuard = nullptr;

/// When X11 or Wayland goes away, Qt gives no notice but this warning, and then exits.
void backUpOnLostDisplay(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    if (message.contains(u"connection broke") && guardedWindow &&
        QThread::currentThread() == guardedWindow->thread())
        std::exchange(guardedWindow, nullptr)->backUp();
    handlerBeforeGuard(type, context, message);
}

#ifdef Q_OS_UNIX
constexpr std::array terminationSignals{SIGTERM, SIGHUP, SIGINT};
/// After this long SIGALRM ends a program that is stuck.
constexpr unsigned graceSeconds = 20;

/// A signal handler may do next to nothing, so it passes the signal to the event loop through a pipe.
std::array<int, 2> signalPipe{-1, -1};

void forwardSignal(int number)
{
    const int savedError = errno;
    const auto byte = static_cast<char>(number);
    std::ignore = ::write(signalPipe[1], &byte, 1);
    ::alarm(graceSeconds);
    errno = savedError;
}

void replaceSignalHandler(int number, void (*from)(int), void (*to)(int))
{
    if (const auto previous = std::signal(number, to); previous != from)
        std::signal(number, previous);
}

void catchSignals(MainWindow& window, QObject& owner)
{
    if (::pipe(signalPipe.data()) != 0)
        return;
    auto* notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, &owner);
    QObject::connect(notifier, &QSocketNotifier::activated, &owner, [&window] {
        char number = SIGTERM;
        std::ignore = ::read(signalPipe[0], &number, 1);
        window.prepareForTermination();
        std::signal(number, SIG_DFL); // Whoever started the program still sees what ended it.
        std::raise(number);
    });
    for (const int number : terminationSignals) // One that is ignored, as under nohup, stays so.
        replaceSignalHandler(number, SIG_DFL, forwardSignal);
}

void releaseSignals()
{
    for (const int number : terminationSignals)
        replaceSignalHandler(number, forwardSignal, SIG_DFL);
    for (int& end : signalPipe)
        ::close(std::exchange(end, -1));
}
#else
void catchSignals(MainWindow& /*window*/, QObject& /*owner*/) {}
void releaseSignals() {}
#endif

} // namespace

TerminationGuard::TerminationGuard(MainWindow& window)
{
    guardedWindow = &window;
    handlerBeforeGuard = qInstallMessageHandler(backUpOnLostDisplay);
    // The log-out may yet be called off, so the program goes on.
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, [&window] {
        DocumentFiles::finishTyping();
        window.backUp();
    });
    catchSignals(window, *this);
}

TerminationGuard::~TerminationGuard()
{
    delete findChild<QSocketNotifier*>();
    releaseSignals();
    qInstallMessageHandler(handlerBeforeGuard);
    guardedWindow = nullptr;
}

} // namespace tilecade
