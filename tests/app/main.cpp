#include "settings/languages.h"
#include "shell/appearance.h"
#include "support/net_peer.h"
#include "support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    if (argc > 1 && QByteArrayView(argv[1]) == "--peer") {
        const QCoreApplication application(argc, argv);
        return tilecade::test::runPeer(QCoreApplication::arguments().mid(2));
    }
    // Qt's own file dialog keeps settings too, and the program is also started as a process.
    const QTemporaryDir home;
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(home.path()));
    qputenv("LANGUAGE", "en");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "qt.qpa.*=false");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setLibraryPaths({}); // The program must need no plugin but the platform's.
    tilecade::installLanguage();
    tilecade::applyAppearance();
    return tilecade::test::runSuites(QCoreApplication::arguments());
}
