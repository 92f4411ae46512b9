#include "schema/file_io.h"

#include "schema/limits.h"

#include <QCoreApplication>
#include <QDir>
#include <QLockFile>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStorageInfo>

#include <cerrno>
#include <tuple>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace tilecade {
namespace {

Failure cannotRead(const QString& path, const QString& cause)
{
    return {QCoreApplication::translate("FileIo", "Cannot read %1: %2")
                .arg(QDir::toNativeSeparators(path), cause)};
}

Failure cannotWrite(const QString& path, const QString& cause)
{
    return {QCoreApplication::translate("FileIo", "Cannot write %1: %2")
                .arg(QDir::toNativeSeparators(path), cause)};
}

#ifdef Q_OS_UNIX
void keepOwner(const QSaveFile& file, const QFileInfo& old)
{
    // Only root may give a file away, but anyone may choose among their own groups.
    if (old.exists() && ::fchown(file.handle(), old.ownerId(), old.groupId()) != 0)
        std::ignore = ::fchown(file.handle(), static_cast<uid_t>(-1), old.groupId());
}

bool isGuardedByStickyFolder(const QFileInfo& file)
{
    struct stat folder = {};
    const uid_t user = ::geteuid();
    return file.exists() && ::stat(QFile::encodeName(file.path()).constData(), &folder) == 0 &&
           (folder.st_mode & S_ISVTX) != 0 && user != 0 && user != folder.st_uid && user != file.ownerId();
}
#else
void keepOwner(const QSaveFile& /*file*/, const QFileInfo& /*old*/) {}

bool isGuardedByStickyFolder(const QFileInfo& /*file*/)
{
    return false;
}
#endif

/// For many causes QSaveFile says only "Unknown error". `code` is errno after its call.
QString causeOfFailure(const QSaveFile& file, int code)
{
    return obstacleToWriting(file.fileName())
        .value_or(code != 0 ? qt_error_string(code) : file.errorString());
}

} // namespace

Result<QByteArray> readFile(const QString& path)
{
    if (QFileInfo(path).isDir())
        return cannotRead(path, QCoreApplication::translate("FileIo", "it is a folder"));
    QFile file(path);
    if (path.isEmpty() || !file.open(QIODevice::ReadOnly))
        return cannotRead(path, file.errorString());
    if (file.size() > limits::fileBytes)
        return cannotRead(path, limits::fileTooLarge());
    return readDevice(file, path);
}

Result<QByteArray> readDevice(QIODevice& device, const QString& name)
{
    // In pieces, because a pipe has no size and may have no end.
    QByteArray bytes;
    QByteArray piece(1 << 16, Qt::Uninitialized);
    while (bytes.size() <= limits::fileBytes) {
        const qint64 count = device.read(piece.data(), piece.size());
        if (count < 0)
            return cannotRead(name, device.errorString());
        if (count == 0)
            return bytes;
        bytes.append(piece.constData(), count);
    }
    return cannotRead(name, limits::fileTooLarge());
}

Result<> writeFile(const QString& path, const QByteArray& bytes)
{
    if (bytes.size() > limits::fileBytes)
        return cannotWrite(path, limits::fileTooLarge());
    // Renaming a new file over a device or a pipe would destroy it.
    const QFileInfo target(path);
    if (target.exists() && !target.isFile())
        return cannotWrite(path, QCoreApplication::translate("FileIo", "it is not an ordinary file"));
    QSaveFile file(path);
    errno = 0;
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(path, causeOfFailure(file, errno));
    keepOwner(file, target);
    // commit() alone reports success on a full disk, and leaves a cut file in place of the old one.
    if (file.write(bytes) != bytes.size() || !file.flush()) {
        const QString cause = file.errorString();
        file.cancelWriting();
        return cannotWrite(path, cause);
    }
    errno = 0;
    if (!file.commit())
        return cannotWrite(path, causeOfFailure(file, errno));
    return {};
}

std::optional<QString> obstacleToWriting(const QString& path)
{
    const QFileInfo given(path);
    const QFileInfo file(given.exists() ? given.canonicalFilePath() : given.absoluteFilePath());
    QFileInfo folder(file.path());
    while (!folder.exists() && !folder.isRoot())
        folder.setFile(folder.path());
    const QString folderName = QDir::toNativeSeparators(folder.filePath());
    if (!folder.isDir())
        return QCoreApplication::translate("FileIo", "%1 is not a folder").arg(folderName);
    if (QStorageInfo(folder.filePath()).isReadOnly())
        return QCoreApplication::translate("FileIo", "the disk is read-only");
    if (!folder.isWritable() || !folder.isExecutable())
        return QCoreApplication::translate("FileIo", "the folder %1 is read-only").arg(folderName);
    if (file.exists() && !file.isFile())
        return QCoreApplication::translate("FileIo", "it is not an ordinary file");
    if (file.exists() && !file.isWritable())
        return QCoreApplication::translate("FileIo", "the file is read-only");
    if (isGuardedByStickyFolder(file))
        return QCoreApplication::translate("FileIo",
                                           "it belongs to another user, and in the sticky folder %1 "
                                           "only a file's owner may replace it")
            .arg(folderName);
    return std::nullopt;
}

bool takeLock(QLockFile& lock, int waitMilliseconds)
{
    // A live holder also has the system's own lock on the file, which makes the removal fail.
    return lock.tryLock(waitMilliseconds) || (lock.removeStaleLockFile() && lock.tryLock());
}

QString fileNameFor(const QString& title, const QString& suffix)
{
    constexpr int mostCharacters = 60;
    static const QRegularExpression forbidden(R"([\\/:*?"<>|\p{C}]|^[.\s]+)");
    const QList<uint> characters = title.simplified().toUcs4().mid(0, mostCharacters);
    QString name =
        QString::fromUcs4(reinterpret_cast<const char32_t*>(characters.constData()), characters.size());
    while (name.contains(forbidden))
        name.remove(forbidden);
    return (name.isEmpty() ? QStringLiteral("Tilecade") : name.trimmed()) + u'.' + suffix;
}

QString unusedPath(const QString& wanted)
{
    const QFileInfo file(wanted);
    QString path = wanted;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = file.dir().filePath(file.completeBaseName() + u' ' + QString::number(number) + u'.' +
                                   file.suffix());
    return path;
}

std::optional<QString> setFileAside(const QString& path)
{
    const QString aside = unusedPath(path + ".damaged");
    return QDir().rename(path, aside) ? std::optional(aside) : std::nullopt;
}

} // namespace tilecade
