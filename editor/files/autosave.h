#pragma once

#include "files/document_files.h"

namespace tilecade {

/// Keeps a recovery file of a document's unsaved work, and offers what an earlier run left.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, DocumentFiles& files, const QString& folder);

    /// Brings the recovery file up to date now.
    void flush();
    /// For an orderly end, once the user has saved or given up the work.
    void discard();
    /// True if some work was restored into the document.
    bool offerRecovery(QWidget& window);

signals:
    void failed(const QString& message);

private:
    void schedule();

    Document* m_document;
    DocumentFiles* m_files;
    QString m_folder;
    RecoveryFile m_file;
    QTimer m_delay;
};

} // namespace tilecade
