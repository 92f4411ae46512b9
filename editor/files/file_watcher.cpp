#include "files/file_watcher.h"

#include "files/pack_file.h"

#include <QFileInfo>
#include <QtConcurrentRun>

namespace tilecade {

FileWatcher::FileWatcher()
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(200);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &FileWatcher::checkSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty()) // The file is away, and this may be its return.
            checkSoon();
    });
    connect(&m_delay, &QTimer::timeout, this, &FileWatcher::check);
    connect(&m_reading, &QFutureWatcherBase::finished, this, [this] {
        if (!m_reading.isCanceled())
            emit checked(m_reading.result());
    });
}

void FileWatcher::setPath(const QString& path)
{
    m_path = path;
    m_reading.setFuture({});
    watch();
}

void FileWatcher::check()
{
    if (m_path.isEmpty())
        return;
    watch();
    m_reading.setFuture(QtConcurrent::run(&m_worker, fingerprintOfFile, m_path));
}

// Anew each time: a program that saves by renaming leaves the old watch on a file that is gone.
void FileWatcher::watch()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (m_path.isEmpty())
        return;
    QFileInfo folder(QFileInfo(m_path).path());
    while (!folder.exists() && !folder.isRoot()) // The folder may have gone with the file.
        folder.setFile(folder.path());
    m_watcher.addPath(folder.filePath());
    if (QFileInfo::exists(m_path))
        m_watcher.addPath(m_path);
}

} // namespace tilecade
