#include "files/recovery_file.h"

#include "contract/pack_reader.h"
#include "schema/file_io.h"
#include "schema/pack_writer.h"

#include <QDir>
#include <QJsonDocument>
#include <QUuid>

#include <tuple>

namespace tilecade {
namespace {

constexpr int recoveryVersion = 1;

const QStringList& originNames()
{
    static const QStringList names{"untitled", "file", "foreign", "builtIn"};
    return names;
}

} // namespace

RecoveryFile::RecoveryFile(const QString& folder)
    : RecoveryFile(folder, QUuid::createUuid().toString(QUuid::Id128) + ".recovery")
{}

RecoveryFile::RecoveryFile(const QString& folder, const QString& name)
    : m_path(QDir(folder).filePath(name)), m_lock(std::make_unique<QLockFile>(m_path + ".lock"))
{
    m_lock->setStaleLockTime(0); // A lock is stale when its process is gone, never by age.
}

Result<std::vector<RecoveryFile>> RecoveryFile::abandonedIn(const QString& folder)
{
    if (const QFileInfo info(folder); info.isDir() && !(info.isReadable() && info.isExecutable()))
        return Failure{tr("The folder %1 cannot be read.").arg(QDir::toNativeSeparators(folder))};
    std::vector<RecoveryFile> files;
    for (const QString& name : QDir(folder).entryList({"*.recovery"}, QDir::Files, QDir::Time)) {
        RecoveryFile file(folder, name);
        if ((file.lock() || !file.isHeldByAnotherCopy()) && QFile::exists(file.m_path))
            files.push_back(std::move(file));
    }
    return files;
}

Result<> RecoveryFile::lock()
{
    if (m_lock->isLocked() || takeLock(*m_lock))
        return {};
    return Failure{tr("Cannot lock %1: %2")
                       .arg(QDir::toNativeSeparators(m_lock->fileName()),
                            obstacleToWriting(m_lock->fileName()).value_or(tr("the disk may be full")))};
}

bool RecoveryFile::isHeldByAnotherCopy() const
{
    return m_lock->error() == QLockFile::LockFailedError && !obstacleToWriting(m_lock->fileName());
}

// One line of JSON, then the pack just as Save would write it.
Result<> RecoveryFile::write(const UnsavedWork& work)
{
    QDir().mkpath(QFileInfo(m_path).path());
    std::ignore = lock(); // Work that another copy might offer too is better than none.
    const QJsonObject header{{"version", recoveryVersion},
                             {"origin", originNames()[static_cast<int>(work.origin.kind)]},
                             {"path", work.origin.path},
                             {"fingerprint", QString::fromLatin1(work.origin.fingerprint.toHex())},
                             {"level", work.currentLevel}};
    return writeFile(m_path, QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n' +
                                 writePack(work.pack, work.header));
}

Result<UnsavedWork> RecoveryFile::parse(const QByteArray& bytes) const
{
    const qsizetype headerLength = std::max<qsizetype>(0, bytes.indexOf('\n'));
    const QJsonObject header = QJsonDocument::fromJson(bytes.first(headerLength)).object();
    const qsizetype kind = originNames().indexOf(header["origin"].toString());
    if (header["version"] != recoveryVersion || kind < 0)
        return Failure{
            tr("%1: this is not a recovery file of this version").arg(QDir::toNativeSeparators(m_path))};
    const Result<ReadPack> pack = readPack(bytes.sliced(headerLength), QDir::toNativeSeparators(m_path));
    if (!pack)
        return Failure{pack.error()};
    const Origin origin{static_cast<Origin::Kind>(kind), header["path"].toString(),
                        QByteArray::fromHex(header["fingerprint"].toString().toLatin1())};
    return UnsavedWork{pack->levels, header["level"].toInt(), origin, QFileInfo(m_path).lastModified(),
                       pack->header};
}

void RecoveryFile::remove()
{
    QFile::remove(m_path);
    m_lock->unlock();
}

QString RecoveryFile::setAside()
{
    return setFileAside(m_path).value_or(m_path);
}

} // namespace tilecade
