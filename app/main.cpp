#include "cli/command_line.h"
#include "gamepad/gamepads.h"
#include "settings/languages.h"
#include "shell/appearance.h"
#include "shell/main_window.h"
#include "sound/sound_effects.h"

#include <QApplication>

#include <csignal>
#include <cstdio>
#include <cstdlib>

using namespace tilecade;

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
            ? QCoreApplication::translate("Main", "tilecade: cannot open a window. Only check, convert, "
                                                  "simulate, solve, render and relay work without a display.")
            : message;
    std::fprintf(stderr, "%s\n", qUtf8Printable(text));
    if (type == QtFatalMsg)
        std::_Exit(static_cast<int>(ExitStatus::BadInput));
}

CommandOutcome runWithoutWindow(int argc, char** argv)
{
    if (argc > 1 && QByteArrayView(argv[1]) == "render") { // It needs fonts, but no screen.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        const QGuiApplication application(argc, argv);
        describeApplication();
        return runCommandLine(QCoreApplication::arguments());
    }
    const QCoreApplication application(argc, argv);
    describeApplication();
    return runCommandLine(QCoreApplication::arguments());
}

/// Qt takes its scale once, before the application object exists.
void applyInterfaceSize()
{
    QCoreApplication::setApplicationName(QStringLiteral("tilecade"));
    if (const int percent = Settings::interfaceSizeIn(
            QSettings(UserFolders::standard().settingsFile(), QSettings::IniFormat));
        percent > 100 && !qEnvironmentVariableIsSet("QT_SCALE_FACTOR"))
        qputenv("QT_SCALE_FACTOR", QByteArray::number(percent / 100.0));
}

int runWindow(int argc, char** argv, const WindowRequest& request)
{
    applyInterfaceSize();
    qInstallMessageHandler(exitOnFatalMessage);
    const QApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    describeApplication();
    applyAppearance();
    MainWindow window(UserFolders::standard());
    SoundEffects sound(window);
    Gamepads gamepads(window, window.settings());
    window.show();
    QMetaObject::invokeMethod(
        &window, [&] { window.start(request); }, Qt::QueuedConnection);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // A write past the file size limit should fail like any other.
#endif
    const CommandOutcome outcome = runWithoutWindow(argc, argv);
    return outcome.window ? runWindow(argc, argv, *outcome.window) : static_cast<int>(outcome.status);
}
