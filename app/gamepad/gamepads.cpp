#include "gamepad/gamepads.h"

#include "modules/module_loader.h"

#include <QApplication>
#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QWindow>

#include <algorithm>

namespace tilecade {

constexpr std::chrono::milliseconds pollEvery(8);
constexpr std::chrono::milliseconds searchEvery(200);
/// Without udev, SDL looks for new devices only every three seconds.
constexpr std::chrono::seconds searchLasts(4);

Gamepads::Gamepads(QWidget& window, const Settings& settings, QString deviceFolder)
    : QObject(&window), m_deviceFolder(std::move(deviceFolder))
{
    for (int player = 0; player < maxPlayers; ++player)
        m_seats.at(player).input = std::make_unique<PadInput>(player, settings);
    m_polling.setTimerType(Qt::PreciseTimer);
    connect(&m_polling, &QTimer::timeout, this, &Gamepads::poll);
    window.installEventFilter(this);
}

std::optional<QString> Gamepads::padName(int player) const
{
    const std::optional<PadReading>& pad = m_seats.at(player).pad;
    return pad ? std::optional(pad->name) : std::nullopt;
}

bool Gamepads::eventFilter(QObject* watched, QEvent* event)
{
    // A window that its children cover is not painted itself.
    const QWindow* handle = static_cast<QWidget*>(watched)->windowHandle();
    if ((event->type() == QEvent::Paint || event->type() == QEvent::UpdateRequest) && handle &&
        handle->isExposed()) {
        watched->removeEventFilter(this);
        QMetaObject::invokeMethod(this, &Gamepads::start, Qt::QueuedConnection);
    }
    return false;
}

void Gamepads::start()
{
    m_driver = createFromModule<PadDriver>("tilecade_gamepad", "createPadDriver");
    if (!m_driver)
        return;
    if (QFileInfo(m_deviceFolder).isDir()) {
        const auto* watcher = new QFileSystemWatcher({m_deviceFolder}, this);
        connect(watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
            m_search.setRemainingTime(searchLasts);
            poll();
        });
    }
    // Where there is no such folder, a new pad is found when the user next does something.
    connect(qApp, &QApplication::focusChanged, this, &Gamepads::poll, Qt::QueuedConnection);
    connect(qApp, &QGuiApplication::focusWindowChanged, this, &Gamepads::poll, Qt::QueuedConnection);
    poll();
}

void Gamepads::poll()
{
    const bool hasChanged = seat(m_driver->read());
    bool hasPad = false;
    for (const Seat& each : m_seats) {
        each.input->update(each.pad ? each.pad->state : PadState());
        hasPad = hasPad || each.pad;
    }
    inhibitScreenSaverWhilePlaying();
    const bool isSteering = hasPad && (QApplication::activeWindow() || QApplication::activePopupWidget());
    const std::chrono::milliseconds interval = isSteering ? pollEvery : searchEvery;
    if (!isSteering && m_search.hasExpired())
        m_polling.stop();
    else if (!m_polling.isActive() || m_polling.intervalAsDuration() != interval)
        m_polling.start(interval);
    if (hasChanged)
        emit padsChanged();
}

void Gamepads::inhibitScreenSaverWhilePlaying()
{
    const bool wasPlaying = m_isPlaying;
    m_isPlaying =
        std::ranges::any_of(m_seats, [](const Seat& each) { return each.pad && each.input->isPlaying(); });
    if (!m_isPlaying)
        m_inhibitor.reset();
    else if (!wasPlaying)
        m_inhibitor =
            createFromModule<ScreenSaverInhibitor>("tilecade_gamepad", "createScreenSaverInhibitor");
    if (m_inhibitor)
        m_inhibitor->reportActivity();
}

bool Gamepads::seat(QList<PadReading> readings)
{
    bool hasChanged = false;
    for (Seat& each : m_seats) {
        if (!each.pad)
            continue;
        if (const auto same = std::ranges::find(readings, each.pad->id, &PadReading::id);
            same != readings.end()) {
            each.pad = readings.takeAt(same - readings.begin());
        } else {
            each.pad.reset();
            hasChanged = true;
        }
    }
    for (Seat& each : m_seats) {
        if (!each.pad && !readings.isEmpty()) {
            each.pad = readings.takeFirst();
            hasChanged = true;
        }
    }
    return hasChanged;
}

} // namespace tilecade
