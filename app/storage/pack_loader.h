#pragma once

#include "storage/library.h"

#include <QFutureWatcher>

namespace tilecade {

/// Reads one pack at a time in the background.
class PackLoader : public QObject {
    Q_OBJECT

public:
    PackLoader();

    /// Gives up the pack that it was reading.
    void load(const QString& path);
    void cancel();
    bool isLoading() const { return m_isLoading; }

signals:
    void loaded(const ListedPack& pack);

private:
    QFutureWatcher<ListedPack> m_reading;
    bool m_isLoading = false;
};

/// Library::pack() for a command that cannot go on without it. `window` shows progress if that takes long.
ListedPack packWithProgress(Library& library, const QString& path, QWidget& window);

} // namespace tilecade
