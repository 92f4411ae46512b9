#include "bench/bench.h"

#ifdef TILECADE_HAS_XCB

#include <QDir>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThread>

#include <memory>
#include <xcb/xcb.h>

namespace tilecade::bench {
namespace {

template <typename T>
using XcbReply = std::unique_ptr<T, decltype(&std::free)>;

/// An X server of its own, with a black screen and no window manager, and the session bus that granatier
/// needs.
class PrivateDisplay {
public:
    PrivateDisplay()
    {
        m_server.start("Xvfb",
                       {"-displayfd", "1", "-screen", "0", "1920x1080x24", "-br", "-nolisten", "tcp"});
        if (!m_server.waitForReadyRead())
            qFatal("Xvfb did not start");
        m_bus.start("dbus-daemon", {"--session", "--print-address"});
        if (!m_bus.waitForReadyRead())
            qFatal("dbus-daemon did not start");
        m_busAddress = m_bus.readLine().trimmed();
        m_name = ":" + m_server.readLine().trimmed();
        m_connection = xcb_connect(m_name.constData(), nullptr);
        if (xcb_connection_has_error(m_connection) != 0)
            qFatal("Xvfb does not answer");
        m_root = xcb_setup_roots_iterator(xcb_get_setup(m_connection)).data->root;
    }
    ~PrivateDisplay()
    {
        xcb_disconnect(m_connection);
        for (QProcess* process : {&m_bus, &m_server}) {
            process->terminate();
            process->waitForFinished();
        }
    }
    Q_DISABLE_COPY_MOVE(PrivateDisplay)

    void start(QProcess& process, const QString& program, const QStringList& arguments) const
    {
        QProcessEnvironment environment;
        environment.insert("DISPLAY", m_name);
        environment.insert("DBUS_SESSION_BUS_ADDRESS", m_busAddress);
        environment.insert("LANG", "C.UTF-8");
        environment.insert("HOME", m_home.path());
        environment.insert("XDG_RUNTIME_DIR", m_home.path());
        process.setProcessEnvironment(environment);
        process.start(program, arguments);
        waitUntilPicture(true);
    }

    void stop(QProcess& process) const
    {
        process.kill();
        process.waitForFinished();
        waitUntilPicture(false);
    }

private:
    void waitUntilPicture(bool isShown) const
    {
        for (int polls = 0; showsPicture() != isShown; ++polls) {
            if (polls > 20'000)
                qFatal("A window did not come or go");
            QThread::msleep(1);
        }
    }

    /// Looks along one row near the top, where every window is placed.
    bool showsPicture() const
    {
        const XcbReply<xcb_get_image_reply_t> row(
            xcb_get_image_reply(
                m_connection,
                xcb_get_image(m_connection, XCB_IMAGE_FORMAT_Z_PIXMAP, m_root, 0, 300, 1920, 1, 0xffffff),
                nullptr),
            &std::free);
        const quint8* bytes = xcb_get_image_data(row.get());
        return std::any_of(bytes, bytes + xcb_get_image_data_length(row.get()),
                           [](quint8 byte) { return byte != 0; });
    }

    QTemporaryDir m_home;
    QProcess m_server;
    QProcess m_bus;
    QByteArray m_busAddress;
    QByteArray m_name;
    xcb_connection_t* m_connection = nullptr;
    xcb_window_t m_root = 0;
};

double statusField(const QString& folder, const QString& name)
{
    QFile status(folder + "/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return QRegularExpression(name + R"(:\s*(\d+))").match(text).captured(1).toDouble();
}

double residentMegabytes(const QProcess& process)
{
    return statusField("/proc/" + QString::number(process.processId()), "VmRSS") * 1024 / 1e6;
}

/// Of all its threads, in five seconds after it has settled.
double wakeUps(const PrivateDisplay& display, const QStringList& arguments)
{
    QProcess process;
    display.start(process, TILECADE_PROGRAM, arguments);
    const auto countAfter = [&](int seconds) {
        QThread::sleep(seconds);
        double count = 0;
        for (const QFileInfo& thread : QDir(QStringLiteral("/proc/%1/task").arg(process.processId()))
                                           .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            count += statusField(thread.filePath(), "voluntary_ctxt_switches");
        return count;
    };
    const double before = countAfter(3);
    const double after = countAfter(5);
    display.stop(process);
    return after - before;
}

struct Starts {
    QString program;
    std::vector<double> milliseconds = {};
    std::vector<double> memory = {};
    std::vector<double> settledMemory = {};

    void measure(const PrivateDisplay& display)
    {
        QProcess process;
        milliseconds.push_back(millisecondsOf([&] { display.start(process, program, {}); }));
        memory.push_back(residentMegabytes(process));
        QThread::sleep(1);
        settledMemory.push_back(residentMegabytes(process));
        display.stop(process);
    }
};

} // namespace

void measureStart()
{
    Starts ours{TILECADE_PROGRAM};
    Starts theirs{QStandardPaths::findExecutable("granatier", {"/usr/games", "/usr/bin"})};
    if (theirs.program.isEmpty() || QStandardPaths::findExecutable("Xvfb").isEmpty()) {
        std::puts("The start is not measured: that needs Xvfb and granatier.");
        return;
    }
    const PrivateDisplay display;
    for (int run = 0; run < 11; ++run) { // The median leaves out the first run, which fills the caches.
        ours.measure(display);
        theirs.measure(display);
    }
    const auto compareMedians = [&](const char* name, const char* unit, std::vector<double> Starts::*figure,
                                    std::optional<double> target) {
        compare(name, percentile(ours.*figure, 50), unit, "granatier", percentile(theirs.*figure, 50),
                target);
    };
    compareMedians("From start to a painted window", "ms", &Starts::milliseconds, 0.8);
    compareMedians("Resident memory then", "MB", &Starts::memory, 0.8);
    compareMedians("Resident memory a second later", "MB", &Starts::settledMemory, std::nullopt);
    report("Wake-ups in 5 s at the front door", wakeUps(display, {}), "", "target 0");
    report("Wake-ups in 5 s in the idle editor", wakeUps(display, {"edit"}), "", "target 0");
}

} // namespace tilecade::bench

#else

void tilecade::bench::measureStart()
{
    std::puts("The start is not measured: that needs Linux and libxcb.");
}

#endif
