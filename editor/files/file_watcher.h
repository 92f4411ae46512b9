#pragma once

#include <QFileSystemWatcher>
#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

namespace tilecade {

/// Follows one path through rewriting, replacing, deleting and re-creating, and reads it in the background.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher();

    /// An empty path watches nothing. Drops a check that is under way.
    void setPath(const QString& path);
    void check();
    /// After a pause that lets another program finish writing.
    void checkSoon() { m_delay.start(); }

signals:
    /// As fingerprintOfFile() gives it. The file need not have changed.
    void checked(const QByteArray& fingerprint);

private:
    void watch();

    QString m_path;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
    QFutureWatcher<QByteArray> m_reading;
    /// The shared pool may be full of searches.
    QThreadPool m_worker;
};

} // namespace tilecade
