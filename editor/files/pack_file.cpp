#include "files/pack_file.h"

#include "schema/file_io.h"
#include "schema/pack_writer.h"
#include "sharing/pack_formats.h"

#include <QCryptographicHash>

namespace tilecade {
namespace {

QByteArray fingerprintOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1);
}

} // namespace

QByteArray fingerprintOfFile(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? fingerprintOf(*bytes) : QByteArray();
}

PackFile loadPackFile(const QString& path, const QString& name, const Pack& known)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return {{}, Failure{bytes.error()}};
    PackFile file{fingerprintOf(*bytes), openPack(*bytes, name, QFileInfo(path).dir())};
    if (!file.pack)
        return file;
    Pack& levels = file.pack->levels;
    for (qsizetype index = 0; index < std::min(levels.size(), known.size()); ++index) {
        if (levels[index] == known[index])
            levels[index] = known[index];
    }
    return file;
}

Result<QByteArray> savePackFile(const QString& path, const Pack& pack, const PackHeader& header)
{
    const QByteArray bytes = writePack(pack, header);
    if (const Result<> written = writeFile(path, bytes); !written)
        return Failure{written.error()};
    return fingerprintOf(bytes);
}

} // namespace tilecade
