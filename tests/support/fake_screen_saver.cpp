// A desktop's screen saver on the session bus. It prints how many inhibitions it holds, at the start and
// after each call.

#include <QCoreApplication>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVirtualObject>
#include <QSet>

#include <cstdio>

namespace {

class FakeScreenSaver : public QDBusVirtualObject {
public:
    QString introspect(const QString& /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage& call, const QDBusConnection& bus) override
    {
        if (call.interface() != "org.freedesktop.ScreenSaver")
            return false;
        if (call.member() == "Inhibit" && call.signature() == "ss") {
            m_cookies.insert(++m_lastCookie);
            bus.send(call.createReply(m_lastCookie));
        } else if (call.member() == "UnInhibit" && call.signature() == "u") {
            m_cookies.remove(call.arguments().first().toUInt());
            bus.send(call.createReply());
        } else {
            return false;
        }
        report();
        return true;
    }

    void report() const
    {
        std::printf("%d", static_cast<int>(m_cookies.size()));
        std::fflush(stdout);
    }

private:
    QSet<uint> m_cookies;
    uint m_lastCookie = 0;
};

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    FakeScreenSaver saver;
    QDBusConnection bus = QDBusConnection::sessionBus();
    if (!bus.registerVirtualObject("/org/freedesktop/ScreenSaver", &saver) ||
        !bus.registerService("org.freedesktop.ScreenSaver"))
        return 1;
    saver.report();
    return QCoreApplication::exec();
}
