#pragma once

#include "document/document.h"
#include "files/file_watcher.h"
#include "files/pack_file.h"
#include "files/recovery_file.h"

namespace tilecade {

/// Ties a document to its file: New, Open and Save, and changes made by other programs. Each command asks
/// what it must, returns false if it was cancelled or failed, and has then changed nothing.
class DocumentFiles : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `window`. New files are suggested in `levelFolder`.
    DocumentFiles(Document& document, QString levelFolder, QWidget& window);

    static QString nameFilter();

    QWidget& window() const { return *m_window; }
    const Origin& origin() const { return m_origin; }
    QString displayName() const;

    bool createNew();
    bool openChosen();
    bool open(const QString& path);
    /// Goes to one of a file's levels. If the file is the one that is open, it stays as it is.
    bool openAt(const QString& path, const LevelSchema& level, int index);
    bool openCopyOfBuiltIn(const LevelSchema& level, const QString& name);
    bool restore(const UnsavedWork& work);
    bool save();
    bool saveAs();
    /// True once there is no unsaved work, or the user has given it up.
    bool settleUnsavedWork();
    /// Hands the document a name that is being typed in a list.
    static void finishTyping();

    /// Reloads a file that another program changed, asking first if that would replace unsaved work.
    /// While the window is hidden this waits for the next call.
    void checkForOutsideChange();

signals:
    /// The document was read from or written to a file, or is a new one. The notes are the reader's.
    void originChanged(const QList<QList<Problem>>& notes);
    /// The user has opened a file.
    void opened(const tilecade::TilePictures& tilePictures);
    void message(const QString& text);

private:
    void adopt(const Origin& origin, const QList<QList<Problem>>& notes = {});
    bool writeTo(const QString& path);
    /// Whether the file differs from what was last read or written. If it has become a script, the origin
    /// turns Foreign.
    bool noticeChangedFile();
    bool askForNameAndSave();
    QString suggestedPath() const;
    void handleCheck(const QByteArray& fingerprint);
    void reload();
    void markAsOnlyCopy();
    bool hasOwnChanges() const;

    Document* m_document;
    QString m_levelFolder;
    QWidget* m_window;
    Origin m_origin;
    /// Of the outside change that the user already knows about.
    std::optional<QByteArray> m_noticedFingerprint;
    /// What an unmodified document held when its file went missing or broke.
    std::optional<std::pair<Pack, PackHeader>> m_lostPack;
    FileWatcher m_watcher;
};

} // namespace tilecade
