#include "files/stamp_file.h"

#include "contract/pack_reader.h"
#include "schema/file_io.h"
#include "schema/pack_writer.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace tilecade {

Result<Pack> StampFile::read() const
{
    if (!QFileInfo::exists(m_path))
        return Pack();
    const Result<ReadPack> file = readPackFile(m_path);
    return file ? Result<Pack>(file->levels) : Failure{file.error()};
}

Result<> StampFile::add(const LevelSchema& stamp) const
{
    if (std::max(stamp.rows.width(), stamp.rows.height()) > longestSide)
        return Failure{tr("A stamp can be at most %1 cells wide and high.").arg(longestSide)};
    return replace(stamp, {stamp});
}

Result<> StampFile::remove(const LevelSchema& stamp) const
{
    return replace(stamp, {});
}

Result<> StampFile::replace(const LevelSchema& old, const Pack& added) const
{
    Result<Pack> stamps = read();
    if (!stamps)
        return Failure{stamps.error()};
    stamps->removeIf(
        [&](const LevelSchema& stamp) { return stamp.name() == old.name() && stamp.game() == old.game(); });
    if (!added.isEmpty() && stamps->size() >= mostStamps)
        return Failure{tr("There is room for %1 stamps. Delete one first.").arg(mostStamps)};
    *stamps += added;
    if (stamps->isEmpty()) { // A pack has at least one level.
        QFile file(m_path);
        return !file.exists() || file.remove() ? Result<>() : Failure{file.errorString()};
    }
    QFileInfo(m_path).dir().mkpath(".");
    return writeFile(m_path, writePack(*stamps));
}

} // namespace tilecade
