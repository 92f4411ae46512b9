#pragma once

#include "core/result.h"
#include "schema/pack_header.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLockFile>

#include <memory>
#include <vector>

namespace tilecade {

/// Where a document came from, and so where Save writes.
struct Origin {
    enum class Kind {
        Untitled, ///< Save asks for a name.
        File,     ///< Save writes to `path`.
        Foreign,  ///< `path` is more than a pack, so Save asks for another name.
        BuiltIn,  ///< Save makes a new file in the user's folder, named after `path`.
    };

    Kind kind = Kind::Untitled;
    QString path = {};
    /// Of the file's bytes when they were last read or written.
    QByteArray fingerprint = {};

    bool hasFile() const { return kind == Kind::File || kind == Kind::Foreign; }
};

struct UnsavedWork {
    Pack pack;
    int currentLevel = 0;
    Origin origin;
    QDateTime writtenAt = {};
    PackHeader header = {};
};

/// One recovery file, locked for as long as this object lives, so that running copies of the program never
/// take each other's.
class RecoveryFile {
    Q_DECLARE_TR_FUNCTIONS(RecoveryFile)

public:
    /// A new one. Nothing is put in the folder before the first write.
    explicit RecoveryFile(const QString& folder);

    /// Those that no running copy is known to hold, newest first.
    static Result<std::vector<RecoveryFile>> abandonedIn(const QString& folder);

    QString path() const { return m_path; }
    /// Takes the lock, unless this object has it already.
    Result<> lock();
    Result<> write(const UnsavedWork& work);
    /// `bytes` are the file's. A failure means that it is damaged.
    Result<UnsavedWork> parse(const QByteArray& bytes) const;
    void remove();
    /// Renames a damaged file, so that it is kept but not offered again. Returns the new path.
    QString setAside();

private:
    RecoveryFile(const QString& folder, const QString& name);

    /// After lock() has failed.
    bool isHeldByAnotherCopy() const;

    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace tilecade
