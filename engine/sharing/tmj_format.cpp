#include "sharing/tmj_format.h"

#include "sharing/pack_formats.h"
#include "sharing/tiled_export.h"
#include "sharing/tiled_import.h"

#include <QJsonDocument>

namespace tilecade {

bool TmjFormat::supports(const QByteArray& bytes) const
{
    const QByteArray text = asUtf8(bytes);
    const auto hasKey = [&](const char* key) { return text.contains('"' + QByteArray(key) + "\":"); };
    return text.left(256).trimmed().startsWith('{') && hasKey("layers") &&
           (text.contains("\"tilelayer\"") || hasKey("tilewidth") || hasKey("infinite"));
}

OpenedPack TmjFormat::read(const QByteArray& bytes, const QDir& folder) const
{
    const QByteArray text = asUtf8(bytes);
    QJsonParseError error;
    const QJsonDocument map = QJsonDocument::fromJson(text, &error);
    if (!map.isObject()) {
        throw FormatError(tr("line %1: the map's JSON is damaged or cut short: %2")
                              .arg(text.left(error.offset).count('\n') + 1)
                              .arg(error.errorString()));
    }
    return tiled::importMap(map.object(), folder);
}

Export TmjFormat::write(const ExportRequest& request) const
{
    return tiled::exportMap(request, [](const QJsonObject& map) {
        return QJsonDocument(map).toJson(QJsonDocument::Compact) + '\n';
    });
}

} // namespace tilecade
