#include "storage/pack_loader.h"

#include "ui/progress_wait.h"

#include <QFileInfo>
#include <QtConcurrentRun>
#include <qapplicationstatic.h>

namespace tilecade {

// Not the global pool: Qt paints and scales large images there, and the window would wait for a free thread.
Q_APPLICATION_STATIC(QThreadPool, packReadingPool)

PackLoader::PackLoader()
{
    connect(&m_reading, &QFutureWatcherBase::finished, this, [this] {
        if (m_reading.isCanceled())
            return;
        m_isLoading = false;
        emit loaded(m_reading.future().takeResult());
    });
}

void PackLoader::load(const QString& path)
{
    cancel();
    m_isLoading = true;
    m_reading.setFuture(QtConcurrent::run(packReadingPool(), &Library::read, path));
}

void PackLoader::cancel()
{
    m_reading.cancel();
    m_reading.setFuture({});
    m_isLoading = false;
}

ListedPack packWithProgress(Library& library, const QString& path, QWidget& window)
{
    if (library.isAtHand(path))
        return library.pack(path);
    const ListedPack pack =
        resultWithProgress(window, PackLoader::tr("Opening %1…").arg(QFileInfo(path).fileName()),
                           [&] { return Library::read(path); });
    library.keep(pack);
    return pack;
}

} // namespace tilecade
