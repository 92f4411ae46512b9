#include "sharing/tiled_export.h"

#include "contract/registry.h"
#include "render/grid_painter.h"
#include "sharing/tiled_map.h"

#include <QBuffer>
#include <QJsonArray>
#include <QPainter>

namespace tilecade::tiled {
namespace {

constexpr int tilePixels = 32;
constexpr int mostTiles = 16'384;

/// The game's whole palette, and then the level's unknown symbols.
class Tileset {
public:
    explicit Tileset(const LevelSchema& level) : m_level(&level)
    {
        const GameKind* kind = findKind(level);
        for (const SymbolInfo& info : kind ? kind->symbols : QList<SymbolInfo>())
            add(info.symbol);
        level.rows.forEachSymbol([this](QPoint, Symbol symbol) { add(symbol); });
        if (m_symbols.isEmpty())
            add(U'x');
        if (m_symbols.size() > mostTiles) {
            throw FormatError(QCoreApplication::translate(
                "TiledExport", "the level has more different symbols than a tileset can hold"));
        }
    }

    int gidOf(Symbol symbol) const { return m_gids.value(symbol); }

    QByteArray picture(ThemeLibrary& themes) const
    {
        const GridPainter art(*m_level, themes);
        QImage image(pixels(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        for (int id = 0; id < m_symbols.size(); ++id)
            painter.drawImage(QPoint(id % columns(), id / columns()) * tilePixels,
                              art.icon(m_symbols[id], tilePixels));
        painter.end();
        QBuffer png;
        image.save(&png, "PNG");
        return png.data();
    }

    QJsonObject toJson(const QString& pictureName) const
    {
        QJsonArray tiles;
        for (const Symbol symbol : m_symbols) {
            const QJsonObject property{
                {"name", symbolProperty}, {"type", "string"}, {"value", symbolName(symbol)}};
            tiles.append(QJsonObject{{"id", tiles.size()}, {"properties", QJsonArray{property}}});
        }
        return {{"firstgid", 1},
                {"name", "Tilecade"},
                {"tilewidth", tilePixels},
                {"tileheight", tilePixels},
                {"tilecount", columns() * (pixels().height() / tilePixels)},
                {"columns", columns()},
                {"margin", 0},
                {"spacing", 0},
                {"image", pictureName},
                {"imagewidth", pixels().width()},
                {"imageheight", pixels().height()},
                {"tiles", tiles}};
    }

private:
    void add(Symbol symbol)
    {
        if (!m_gids.contains(symbol)) {
            m_symbols.append(symbol);
            m_gids.insert(symbol, static_cast<int>(m_symbols.size()));
        }
    }

    int count() const { return static_cast<int>(m_symbols.size()); }
    int columns() const { return std::min(count(), count() > 256 ? 128 : 8); }
    QSize pixels() const { return QSize(columns(), (count() - 1) / columns() + 1) * tilePixels; }

    const LevelSchema* m_level;
    QList<Symbol> m_symbols;
    QHash<Symbol, int> m_gids;
};

} // namespace

Export exportMap(const ExportRequest& request, QByteArray (*writeMap)(const QJsonObject& map))
{
    const LevelSchema& level = request.pack.levels.first();
    const QFileInfo file(request.path);
    const QString pictureName = file.completeBaseName() + "-tiles.png";
    const Tileset tileset(level);
    ThemeLibrary themes;
    const QSize size = level.rows.size().expandedTo({1, 1});
    QJsonArray data;
    for (int index = 0; index < size.width() * size.height(); ++index)
        data.append(tileset.gidOf(level.rows.at({index % size.width(), index / size.width()})));
    const QJsonObject layer{
        {"id", 1},         {"name", "Level"},       {"type", "tilelayer"},     {"x", 0},
        {"y", 0},          {"width", size.width()}, {"height", size.height()}, {"opacity", 1},
        {"visible", true}, {"data", data}};
    const QJsonObject map{{"type", "map"},
                          {"version", "1.8"},
                          {"orientation", "orthogonal"},
                          {"renderorder", "right-down"},
                          {"width", size.width()},
                          {"height", size.height()},
                          {"tilewidth", tilePixels},
                          {"tileheight", tilePixels},
                          {"infinite", false},
                          {"backgroundcolor", themes.themeFor(level).color(emptySymbol).name()},
                          {"nextlayerid", 2},
                          {"nextobjectid", 1},
                          {"properties", mapPropertiesOf(level)},
                          {"tilesets", QJsonArray{tileset.toJson(pictureName)}},
                          {"layers", QJsonArray{layer}}};
    return {{{file.dir().filePath(pictureName), tileset.picture(themes)}, {request.path, writeMap(map)}},
            request.pack.levels.size() > 1
                ? QStringList{QCoreApplication::translate("TiledExport",
                                                          "A map holds one level, and this is the first.")}
                : QStringList()};
}

} // namespace tilecade::tiled
