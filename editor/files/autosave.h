#pragma once

#include "files/document_files.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace tilecade {

/// Keeps a recovery file of a document's unsaved work, and offers what an earlier run left.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, DocumentFiles& files, const QString& folder);

    /// Brings the recovery file up to date, and shows progress if that takes long.
    void flush();
    /// The same without an event loop or any widget, for when the program is being ended.
    void flushBlocking();
    /// For an orderly end, once the user has saved or given up the work.
    void discard();
    /// True if some work was restored into the document.
    bool offerRecovery(QWidget& window);

signals:
    void failed(const QString& message);

private:
    void schedule();
    void startWriting();
    void reportWrite();
    /// Tells the user if there is none to be had.
    static std::optional<UnsavedWork> readWork(RecoveryFile& file, QWidget& window);

    Document* m_document;
    DocumentFiles* m_files;
    QString m_folder;
    /// Only the worker touches it while that has a job.
    RecoveryFile m_file;
    bool m_isOutdated = false;
    QTimer m_delay;
    QFutureWatcher<Result<>> m_lastJob;
    /// One thread, so jobs keep their order. Last, so that it waits for them before the file goes.
    QThreadPool m_worker;
};

} // namespace tilecade
