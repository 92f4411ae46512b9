#include "gamepad/screen_saver_inhibitor.h"

#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QDeadlineTimer>
#include <QGuiApplication>

#include <xcb/xcb.h>

namespace tilecade {
namespace {

QDBusPendingCall callScreenSaver(const QString& method, const QVariantList& arguments)
{
    const QString service = QStringLiteral("org.freedesktop.ScreenSaver");
    QDBusMessage call =
        QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver", service, method);
    call.setArguments(arguments);
    call.setAutoStartService(false);
    return QDBusConnection::sessionBus().asyncCall(call);
}

/// A desktop's screen saver is asked over D-Bus. An X server also blanks the screen by a timer of its own.
class LinuxScreenSaverInhibitor : public ScreenSaverInhibitor {
public:
    LinuxScreenSaverInhibitor()
        : m_cookie(
              callScreenSaver("Inhibit", {QGuiApplication::desktopFileName(),
                                          QCoreApplication::translate("Gamepads", "Playing with a gamepad")}))
    {}
    Q_DISABLE_COPY_MOVE(LinuxScreenSaverInhibitor)

    ~LinuxScreenSaverInhibitor() override
    {
        // The cookie may still be on its way.
        auto* watcher =
            std::make_unique<QDBusPendingCallWatcher>(m_cookie, qApp).release(); // Its parent owns it.
        QObject::connect(watcher, &QDBusPendingCallWatcher::finished, watcher, [watcher] {
            if (const QDBusPendingReply<uint> cookie = *watcher; cookie.isValid())
                callScreenSaver("UnInhibit", {cookie.value()});
            watcher->deleteLater();
        });
    }

    void reportActivity() override
    {
        if (!m_nextReset.hasExpired())
            return;
        m_nextReset.setRemainingTime(std::chrono::seconds(1));
        const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
        if (x11 && x11->connection()) {
            xcb_force_screen_saver(x11->connection(), XCB_SCREEN_SAVER_RESET);
            xcb_flush(x11->connection());
        }
    }

private:
    QDBusPendingCall m_cookie;
    QDeadlineTimer m_nextReset;
};

} // namespace
} // namespace tilecade

extern "C" Q_DECL_EXPORT tilecade::ScreenSaverInhibitor* createScreenSaverInhibitor()
{
    return new tilecade::LinuxScreenSaverInhibitor;
}
