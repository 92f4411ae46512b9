#include "shell/window_sounds.h"
#include "support/app_driver.h"
#include "support/background_process.h"
#include "support/levels.h"
#include "support/suite.h"

#include <QDir>
#include <QStandardPaths>

using namespace tilecade;
using namespace tilecade::test;

/// The real audio module against a PulseAudio of the test's own, with the devices "first" and "second".
class SoundServerTest : public QObject {
    Q_OBJECT

    static std::optional<QByteArray> askServer(const QStringList& arguments)
    {
        BackgroundProcess control("pactl", arguments);
        return control.waitForFinished() && control.exitCode() == 0 ? std::optional(control.output())
                                                                    : std::nullopt;
    }

    void startServer()
    {
        m_server.emplace("pulseaudio", QStringList{"-n", "--exit-idle-time=-1", "--use-pid-file=no",
                                                   "--realtime=no", "--high-priority=no", "--disable-shm",
                                                   "-L", "module-null-sink sink_name=first", "-L",
                                                   "module-null-sink sink_name=second", "-L",
                                                   "module-native-protocol-unix auth-anonymous=1 socket=" +
                                                       m_folder.filePath("socket")});
        QTRY_VERIFY_WITH_TIMEOUT(askServer({"set-default-sink", "first"}), 30000);
    }

    /// Keeps making sounds, without a pause in which the stream would close.
    static bool isHeardOn(const QString& device, const AppDriver& app)
    {
        BackgroundProcess recorder("parec", {"--latency-msec=20", "--device=" + device + ".monitor"});
        const auto hasSound = [&] {
            emit app.window().achievementEarned();
            return std::ranges::any_of(recorder.output(), [](char byte) { return byte != 0; });
        };
        return QTest::qWaitFor(hasSound, 15000);
    }

    /// How often each thread but the test's own has been switched to.
    static QByteArrayList wakeUps()
    {
        QByteArrayList counts;
        for (const QString& thread : QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QByteArray status = bytesOf("/proc/self/task/" + thread + "/status");
            if (thread.toLongLong() != QCoreApplication::applicationPid())
                counts.append(status.mid(status.indexOf("voluntary_ctxt_switches")));
        }
        return counts;
    }

    QTemporaryDir m_folder;
    std::optional<BackgroundProcess> m_server;

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("pulseaudio").isEmpty() ||
            QStandardPaths::findExecutable("parec").isEmpty() ||
            !QFile::exists(QCoreApplication::applicationDirPath() + "/tilecade_audio.so"))
            QSKIP("This needs PulseAudio, its tools and the audio module");
        qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(m_folder.filePath("socket")));
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + QFile::encodeName(m_folder.filePath("no-bus")));
    }

    void cleanup() { m_server.reset(); }

    void soundFollowsTheDefaultDeviceAndThenRests()
    {
        startServer();
        AppDriver app;
        app.launch();
        const WindowSounds sounds(app.window());
        QVERIFY(isHeardOn("first", app));
        QVERIFY(askServer({"set-default-sink", "second"}));
        QVERIFY(isHeardOn("second", app));

        QTRY_COMPARE_WITH_TIMEOUT(askServer({"list", "short", "sink-inputs"}).value_or("?"), "", 15000);
        QVERIFY(askServer({"set-default-sink", "first"}));
        QVERIFY(isHeardOn("first", app));

        const auto isResting = [] {
            const QByteArrayList before = wakeUps();
            QTest::qWait(1500);
            return wakeUps() == before;
        };
        QVERIFY(QTest::qWaitFor(isResting, 20000));
    }

    void soundStartsWithALateServerAndReturnsAfterARestart()
    {
        AppDriver app;
        app.launch();
        const WindowSounds sounds(app.window());
        emit app.window().achievementEarned();
        QTest::qWait(500);
        startServer();
        QVERIFY(isHeardOn("first", app));
        m_server.reset();
        QTest::qWait(500);
        startServer();
        QVERIFY(isHeardOn("first", app));
    }
};

TILECADE_SUITE(SoundServerTest)
#include "sound_server_test.moc"
