#pragma once

#include <QObject>

namespace tilecade {

class MainWindow;

/// Has the window back up its work when the program is ended from outside: by SIGTERM, SIGHUP or SIGINT, a
/// log-out, or the loss of the display. There may be one at a time.
class TerminationGuard : public QObject {
public:
    explicit TerminationGuard(MainWindow& window);
    ~TerminationGuard() override;
    Q_DISABLE_COPY_MOVE(TerminationGuard)
};

} // namespace tilecade
