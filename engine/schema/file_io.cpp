#include "schema/file_io.h"

#include "schema/limits.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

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
    if (const QFileInfo target(path); target.exists() && !target.isFile())
        return cannotWrite(path, QCoreApplication::translate("FileIo", "it is not an ordinary file"));
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(path, file.errorString());
    // commit() alone reports success on a full disk, and leaves a cut file in place of the old one.
    if (file.write(bytes) != bytes.size() || !file.flush()) {
        const QString cause = file.errorString();
        file.cancelWriting();
        return cannotWrite(path, cause);
    }
    if (!file.commit())
        return cannotWrite(path, file.errorString());
    return {};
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
