#include "cli/program.h"

#include "cli/command_line.h"
#include "gamepad/gamepads.h"
#include "settings/languages.h"
#include "shell/appearance.h"
#include "shell/main_window.h"
#include "shell/termination_guard.h"
#include "shell/window_sounds.h"

#include <QApplication>
#include <QScreen>

#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace tilecade {
namespace {

void describeApplication()
{
    QCoreApplication::setApplicationName(QStringLiteral("tilecade"));
    QCoreApplication::setApplicationVersion(QStringLiteral(TILECADE_VERSION));
    installLanguage();
}

/// Qt aborts when it cannot reach a display. That is wrong usage, not a crash.
void exitOnFatalMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    const QString text =
        type == QtFatalMsg
            ? QCoreApplication::translate(
                  "Main", "tilecade: cannot open a window. The other commands in tilecade --help "
                          "work without a display.")
            : message;
    std::fprintf(stderr, "%s\n", qUtf8Printable(text));
    if (type == QtFatalMsg)
        std::_Exit(static_cast<int>(ExitStatus::BadInput));
}

CommandOutcome runWithoutWindow(int argc, char** argv)
{
    if (argc > 1 && QByteArrayList{"render", "export"}.contains(argv[1])) { // They need fonts, but no screen.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        const QGuiApplication application(argc, argv);
        describeApplication();
        return runCommandLine(QCoreApplication::arguments());
    }
    const QCoreApplication application(argc, argv);
    describeApplication();
    return runCommandLine(QCoreApplication::arguments());
}

/// Qt takes its scale once, before the application object exists. So on a screen that turns out to need one,
/// the object is made twice.
std::unique_ptr<QApplication> createScaledApplication(int& argc, char** argv)
{
    const auto create = [&](int percent) {
        if (percent != 100)
            qputenv("QT_SCALE_FACTOR", QByteArray::number(percent / 100.0));
        return std::make_unique<QApplication>(argc, argv);
    };
    if (qEnvironmentVariableIsSet("QT_SCALE_FACTOR"))
        return create(100);
    QCoreApplication::setApplicationName(QStringLiteral("tilecade"));
    const std::optional<int> chosen =
        Settings::interfaceSizeIn(QSettings(UserFolders::standard().settingsFile(), QSettings::IniFormat));
    std::unique_ptr<QApplication> application = create(chosen.value_or(100));
    const int fitting =
        interfaceSizeFor(QApplication::primaryScreen()->size() * (chosen.value_or(100) / 100.0), chosen);
    if (fitting == chosen.value_or(100))
        return application;
    application.reset();
    qunsetenv("QT_SCALE_FACTOR");
    return create(fitting);
}

int runWindow(int argc, char** argv, const WindowRequest& request)
{
    qInstallMessageHandler(exitOnFatalMessage);
    const std::unique_ptr<QApplication> application = createScaledApplication(argc, argv);
    qInstallMessageHandler(nullptr);
    describeApplication();
    applyAppearance();
    MainWindow window(UserFolders::standard());
    const TerminationGuard guard(window);
    WindowSounds sounds(window);
    Gamepads gamepads(window, window.settings());
    window.show();
    QMetaObject::invokeMethod(
        &window, [&] { window.start(request); }, Qt::QueuedConnection);
    return QApplication::exec();
}

} // namespace

int runProgram(int argc, char** argv)
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // A write past the file size limit should fail like any other.
#endif
    const CommandOutcome outcome = runWithoutWindow(argc, argv);
    return outcome.window ? runWindow(argc, argv, *outcome.window) : static_cast<int>(outcome.status);
}

} // namespace tilecade
