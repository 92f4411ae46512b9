#include "sharing/tmx_format.h"

#include "sharing/pack_formats.h"
#include "sharing/tiled_export.h"
#include "sharing/tiled_import.h"
#include "sharing/tiled_xml.h"

namespace tilecade {

bool TmxFormat::supports(const QByteArray& bytes) const
{
    const QByteArray text = asUtf8(bytes);
    const qsizetype root = text.indexOf("<map");
    if (root < 0 || !text.first(root + 1).trimmed().startsWith('<'))
        return false;
    const QByteArray tag = text.mid(root, text.indexOf('>', root) - root);
    return tag.contains("orientation") || tag.contains("tilewidth");
}

OpenedPack TmxFormat::read(const QByteArray& bytes, const QDir& folder) const
{
    const QJsonObject map = tiled::fromXml(bytes);
    if (map["type"] != "map")
        throw FormatError(tr("this XML file is not a Tiled map"));
    return tiled::importMap(map, folder);
}

Export TmxFormat::write(const ExportRequest& request) const
{
    return tiled::exportMap(request, tiled::toXml);
}

} // namespace tilecade
