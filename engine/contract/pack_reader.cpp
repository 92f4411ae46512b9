#include "contract/pack_reader.h"

#include "contract/registry.h"
#include "schema/file_io.h"

#include <QDir>

namespace tilecade {

Result<ReadPack> readPack(const QByteArray& bytes, const QString& name)
{
    return parsePack(bytes, name, importLevel);
}

Result<ReadPack> readPackFile(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return Failure{bytes.error()};
    return readPack(*bytes, QDir::toNativeSeparators(path));
}

} // namespace tilecade
