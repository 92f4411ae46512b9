#pragma once

#include "gamepad/pad_driver.h"
#include "gamepad/pad_input.h"
#include "gamepad/screen_saver_inhibitor.h"

#include <QTimer>

namespace tilecade {

/// Gives each connected pad a player and passes on what it does. It starts after the window's first frame,
/// and polls only while a pad is connected and a window is active.
class Gamepads : public QObject {
    Q_OBJECT

public:
    /// Becomes a child of the window, where the settings dialog finds it. A change in `deviceFolder` means
    /// that a pad may have been plugged in.
    Gamepads(QWidget& window, const Settings& settings, QString deviceFolder = "/dev/input");

    /// False before the first frame, and without the module or SDL.
    bool isAvailable() const { return m_driver != nullptr; }
    bool isPolling() const { return m_polling.isActive(); }
    /// Nothing if the player has no pad.
    std::optional<QString> padName(int player) const;

signals:
    void padsChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Seat {
        std::unique_ptr<PadInput> input;
        std::optional<PadReading> pad;
    };

    void start();
    void poll();
    void inhibitScreenSaverWhilePlaying();
    /// True if any seat changed hands.
    bool seat(QList<PadReading> readings);

    QString m_deviceFolder;
    std::unique_ptr<PadDriver> m_driver;
    std::array<Seat, maxPlayers> m_seats;
    QTimer m_polling;
    /// A device file appears some time before SDL may open it.
    QDeadlineTimer m_search;
    bool m_isPlaying = false;
    /// Null unless a pad is playing, and on a system that has none.
    std::unique_ptr<ScreenSaverInhibitor> m_inhibitor;
};

} // namespace tilecade
