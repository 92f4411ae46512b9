#include "sharing/tiled_tiles.h"

#include "schema/file_io.h"
#include "schema/limits.h"
#include "sharing/pack_formats.h"
#include "sharing/tile_images.h"
#include "sharing/tiled_map.h"
#include "sharing/tiled_xml.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace tilecade::tiled {
namespace {

constexpr quint32 flipBits = 0xf0000000;
constexpr quint32 horizontalFlip = 0x80000000;
constexpr int mostTilesets = 1000;
/// A template's tileset is given gids above any map's own, and so many of them.
constexpr quint32 templateGids = 0x10000;
constexpr quint32 firstTemplateGid = 0x08000000;

/// Nothing for an address, a network share or one of the program's own resources.
std::optional<QString> localPath(const QString& reference, const QDir& folder)
{
    static const QRegularExpression remote(R"(^(\w[\w+.-]+:|:|[/\\]{2}))");
    if (reference.isEmpty() || reference.contains(remote))
        return std::nullopt;
    return QDir::cleanPath(folder.absoluteFilePath(QString(reference).replace(u'\\', u'/')));
}

/// Letters that can be typed after --map come first. None has a usual meaning that would be suggested for it.
Symbol candidateSymbol(qsizetype index)
{
    constexpr std::u32string_view letters = U"adefgklmnuwzAHJKTUZ";
    constexpr qsizetype accented = 0x180 - 0x100;
    if (index < std::ssize(letters))
        return letters[index];
    index -= std::ssize(letters);
    return static_cast<Symbol>(index < accented ? 0x100 + index : 0xf0000 + index - accented);
}

} // namespace

MapTiles::MapTiles(const QJsonObject& map, const QDir& folder, const GameKind* kind)
    : m_folder(folder), m_kind(kind)
{
    for (const SymbolInfo& info : kind ? kind->inNewestFormat().symbols : QList<SymbolInfo>()) {
        m_takenSymbols.insert(info.symbol);
        for (const Symbol lookAlike : info.lookAlikes)
            m_takenSymbols.insert(lookAlike);
    }
    for (const QJsonValue entry : map["tilesets"].toArray())
        addTileset(static_cast<quint32>(entry["firstgid"].toInteger(1)), entry.toObject(), folder);
}

void MapTiles::addTileset(quint32 firstGid, const QJsonObject& entry, const QDir& folder)
{
    if (m_tilesets.size() >= mostTilesets)
        throw FormatError(tr("the map has more than 1,000 tilesets"));
    Tileset tileset{entry, folder, {}};
    if (const QString source = entry["source"].toString(); !source.isEmpty()) {
        tileset.json = readReferredFile(source, folder, "tileset");
        tileset.folder = QFileInfo(localPath(source, folder).value_or(QString())).dir();
    }
    for (const QJsonValue tile : tileset.json["tiles"].toArray())
        tileset.tiles.insert(tile["id"].toInt(), tile.toObject());
    // Before Tiled 1.2.
    const QJsonObject oldTiles = tileset.json["tiles"].toObject();
    for (auto tile = oldTiles.begin(); tile != oldTiles.end(); ++tile)
        tileset.tiles.insert(tile.key().toInt(), tile->toObject());
    const QJsonObject oldProperties = tileset.json["tileproperties"].toObject();
    for (auto tile = oldProperties.begin(); tile != oldProperties.end(); ++tile)
        tileset.tiles[tile.key().toInt()]["properties"] = tile.value();

    for (const QJsonObject& tile : std::as_const(tileset.tiles)) {
        if (const std::optional<Symbol> symbol = symbolNamed(propertiesOf(tile)[symbolProperty].toString()))
            m_takenSymbols.insert(*symbol);
    }
    m_tilesets.insert_or_assign(firstGid, std::move(tileset));
}

/// Nothing of a file's content gets into a message unless it is what the map says it is.
QJsonObject MapTiles::readReferredFile(const QString& reference, const QDir& folder, const QString& type)
{
    const bool isTileset = type == u"tileset";
    const auto refuse = [&](const QString& cause) {
        return FormatError(
            (isTileset ? tr("the tileset %1 cannot be used: %2") : tr("the template %1 cannot be used: %2"))
                .arg(reference.left(200), cause));
    };
    const std::optional<QString> path = localPath(reference, folder);
    if (!path)
        throw refuse(tr("only a file on this computer is read"));
    const QFileInfo file(*path);
    if (!file.exists())
        throw refuse(tr("it is missing. It was looked for as %1").arg(QDir::toNativeSeparators(*path)));
    if (!file.isFile() || file.size() == 0)
        throw refuse(tr("it is empty, or not an ordinary file"));
    m_bytesRead += file.size();
    const Result<QByteArray> bytes =
        m_bytesRead > limits::fileBytes ? Failure{limits::fileTooLarge()} : readFile(*path);
    if (!bytes)
        throw refuse(bytes.error());
    const QByteArray text = asUtf8(*bytes);
    QJsonObject json;
    try {
        json = text.contains('<' + type.toUtf8()) ? fromXml(*bytes) : QJsonDocument::fromJson(text).object();
    } catch (const FormatError& error) {
        throw refuse(error.cause);
    }
    if (json["type"].toString(json.contains(u"tilewidth") ? "tileset" : "") != type)
        throw refuse(tr("it is some other kind of file"));
    return json;
}

std::pair<const MapTiles::Tileset&, int> MapTiles::tilesetOf(quint32 gid) const
{
    auto tileset = m_tilesets.upper_bound(gid & ~flipBits);
    if (tileset == m_tilesets.begin())
        throw FormatError(tr("tile %1 belongs to none of the map's tilesets").arg(gid & ~flipBits));
    --tileset;
    return {tileset->second, static_cast<int>((gid & ~flipBits) - tileset->first)};
}

Symbol MapTiles::symbolOf(quint32 gid)
{
    const quint32 plain = gid & ~flipBits;
    if (plain == 0)
        return emptySymbol;
    auto known = m_symbols.constFind(plain);
    if (known == m_symbols.constEnd()) {
        const auto [tileset, id] = tilesetOf(plain);
        std::optional<Symbol> symbol =
            symbolNamed(propertiesOf(tileset.tiles.value(id))[symbolProperty].toString());
        if (!symbol) {
            symbol = unusedSymbol();
            m_unknownTiles.insert(*symbol, plain);
        }
        known = m_symbols.insert(plain, *symbol);
    }
    const SymbolInfo* flipped = m_kind && (gid & horizontalFlip) != 0 ? m_kind->symbolInfo(*known) : nullptr;
    return flipped && flipped->mirrored != emptySymbol ? flipped->mirrored : *known;
}

Symbol MapTiles::unusedSymbol()
{
    constexpr int mostUnknownTiles = 50'000;
    if (m_nextSymbol > mostUnknownTiles)
        throw FormatError(tr("the map has more than 50,000 different tiles"));
    while (m_takenSymbols.contains(candidateSymbol(m_nextSymbol)))
        ++m_nextSymbol;
    return candidateSymbol(m_nextSymbol++);
}

QPointF MapTiles::anchorOf(quint32 gid) const
{
    const QString alignment = tilesetOf(gid).first.json["objectalignment"].toString();
    if (alignment.isEmpty() || alignment == u"unspecified")
        return {0, 1};
    return {alignment.endsWith(u"left")    ? 0
            : alignment.endsWith(u"right") ? 1
                                           : 0.5,
            alignment.startsWith(u"top")      ? 0
            : alignment.startsWith(u"bottom") ? 1
                                              : 0.5};
}

QJsonObject MapTiles::withTemplate(QJsonObject object)
{
    const QString source = object["template"].toString();
    if (source.isEmpty())
        return object;
    if (!m_templates.contains(source)) {
        const QJsonObject file = readReferredFile(source, m_folder, "template");
        QJsonObject model = file["object"].toObject(file["objects"][0].toObject());
        const QJsonObject tileset = file["tileset"].toObject(file["tilesets"][0].toObject());
        if (model.contains(u"gid")) {
            const quint32 firstGid =
                firstTemplateGid + static_cast<quint32>(m_tilesets.size()) * templateGids;
            addTileset(firstGid, tileset, QFileInfo(localPath(source, m_folder).value_or(QString())).dir());
            model["gid"] = model["gid"].toDouble() - tileset["firstgid"].toDouble(1) + firstGid;
        }
        m_templates.insert(source, model);
    }
    const QJsonObject model = m_templates[source];
    QJsonObject properties = propertiesOf(model);
    const QJsonObject own = propertiesOf(object);
    for (auto property = own.begin(); property != own.end(); ++property)
        properties[property.key()] = property.value();
    for (auto member = model.begin(); member != model.end(); ++member) {
        if (!object.contains(member.key()))
            object[member.key()] = member.value();
    }
    object["properties"] = properties;
    return object;
}

std::optional<TilePicture> MapTiles::pictureOf(quint32 gid) const
{
    const auto [tileset, id] = tilesetOf(gid);
    const QJsonObject& json = tileset.json;
    if (const auto own = localPath(tileset.tiles.value(id)["image"].toString(), tileset.folder))
        return TilePicture{*own};
    const std::optional<QString> path = localPath(json["image"].toString(), tileset.folder);
    if (!path)
        return std::nullopt;
    const auto pixels = [&](const char* key) {
        return std::clamp(json[QLatin1StringView(key)].toInt(), 0, 1 << 14);
    };
    const QSize step(pixels("tilewidth") + pixels("spacing"), pixels("tileheight") + pixels("spacing"));
    TilePicture picture{*path};
    // Old maps leave out both the columns and the picture's width.
    const int width = pixels("imagewidth") > 0 ? pixels("imagewidth") : tileImageSize(*path).width();
    const int columns =
        std::max(1, (width - pixels("margin") + pixels("spacing")) / std::max(1, step.width()));
    picture.area = {pixels("margin") + id % columns * step.width(),
                    pixels("margin") + std::min(id / columns, 1 << 14) * step.height(), pixels("tilewidth"),
                    pixels("tileheight")};
    if (const QString key = json["transparentcolor"].toString(); !key.isEmpty())
        picture.colorKey = key.right(6).toUInt(nullptr, 16);
    return picture;
}

void MapTiles::describeUnknownTiles(const SymbolGrid& rows, OpenedPack& pack) const
{
    constexpr int mostNamed = 60;
    constexpr int mostPictured = 1000;
    QSet<Symbol> seen;
    rows.forEachSymbol([&](QPoint cell, Symbol symbol) {
        if (seen.size() >= mostPictured || !m_unknownTiles.contains(symbol) || seen.contains(symbol))
            return;
        seen.insert(symbol);
        if (const std::optional<TilePicture> picture = pictureOf(m_unknownTiles[symbol]))
            pack.tilePictures.insert(symbol, *picture);
        if (seen.size() > mostNamed)
            return;
        const auto [tileset, id] = tilesetOf(m_unknownTiles[symbol]);
        pack.notes.first().append(
            {Severity::Warning,
             tr("Tile %1 of the tileset \"%2\" has no property \"symbol\", and is read as %3")
                 .arg(QString::number(id), tileset.json["name"].toString().left(60), quotedSymbol(symbol)),
             cell});
    });
}

} // namespace tilecade::tiled
