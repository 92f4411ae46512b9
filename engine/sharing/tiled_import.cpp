#include "sharing/tiled_import.h"

#include "contract/pack_reader.h"
#include "contract/registry.h"
#include "schema/limits.h"
#include "schema/pack_writer.h"
#include "sharing/tiled_cells.h"
#include "sharing/tiled_map.h"
#include "sharing/tiled_tiles.h"

#include <QJsonArray>
#include <QTransform>

#include <cmath>

namespace tilecade::tiled {
namespace {

/// Reads the layers from the bottom up, and then lays them over each other.
class MapImporter {
    Q_DECLARE_TR_FUNCTIONS(MapImporter)

public:
    MapImporter(const QJsonObject& map, const QDir& folder)
        : m_map(checked(map)), m_level{{}, levelPropertiesOf(map, m_notes)}, m_kind(findKind(m_level)),
          m_tiles(map, folder, m_kind),
          m_tileSize(std::max(1, map["tilewidth"].toInt()), std::max(1, map["tileheight"].toInt()))
    {}

    OpenedPack read()
    {
        addLayers(m_map["layers"].toArray(), {}, 0);
        const SymbolGrid rows = flatten();
        m_level.rows = withExportedLengths(rows, m_map);
        if (m_shapes > 0)
            m_notes.append(
                {Severity::Warning, tr("%n object(s) without a tile are left out", nullptr, m_shapes)});
        if (m_cellsOutside > 0)
            m_notes.append(
                {Severity::Warning, tr("%n tile(s) outside the map are left out", nullptr, m_cellsOutside)});
        const Result<ReadPack> read = readPack(writePack({m_level}), tr("the map's properties"));
        if (!read)
            throw FormatError(read.error());
        OpenedPack pack{*read};
        pack.notes.first() += m_notes;
        m_tiles.describeUnknownTiles(rows, pack);
        return pack;
    }

private:
    struct Block {
        QRect area;
        std::vector<Symbol> symbols;
    };
    /// What is below shows through.
    static constexpr Symbol noTile = 0xffffffff;
    /// Keeps sums of coordinates within an int.
    static constexpr double farthest = 1e7;

    static const QJsonObject& checked(const QJsonObject& map)
    {
        if (const QString orientation = map["orientation"].toString("orthogonal");
            orientation != u"orthogonal")
            throw FormatError(
                tr("this map is %1, and only an orthogonal one can be a level").arg(orientation.left(40)));
        if (!map["infinite"].toBool()) {
            if (map["width"].toDouble() < 1 || map["height"].toDouble() < 1)
                throw FormatError(tr("the map has no width or no height"));
            requireSize(sizeOf(map));
        }
        return map;
    }

    static void requireSize(QSize size)
    {
        if (const std::optional<QString> broken = limits::checkLevelSize(size.width(), size.height()))
            throw FormatError(*broken);
    }

    static int wholeOf(double value)
    {
        return std::isfinite(value) ? static_cast<int>(std::floor(std::clamp(value, -farthest, farthest)))
                                    : 0;
    }

    static QSize sizeOf(const QJsonObject& json)
    {
        return QSize(wholeOf(json["width"].toDouble()), wholeOf(json["height"].toDouble()))
            .expandedTo({0, 0});
    }

    QPointF inCells(double x, double y) const { return {x / m_tileSize.width(), y / m_tileSize.height()}; }
    static QPoint cellAt(QPointF point) { return {wholeOf(point.x()), wholeOf(point.y())}; }
    static QPoint nearestCorner(QPointF point) { return cellAt(point + QPointF(0.5, 0.5)); }

    qsizetype reserveCells(QSize size)
    {
        const qint64 count = qint64{size.width()} * size.height();
        m_cellsRead += count;
        if (m_cellsRead * qint64{sizeof(quint32)} > limits::fileBytes)
            throw FormatError(tr("the map's layers unpack to more than the limit of 64 MiB"));
        return count;
    }

    void addLayers(const QJsonArray& layers, QPointF offset, int depth)
    {
        if (depth > limits::nesting)
            throw FormatError(limits::nestedTooDeep());
        for (const QJsonValue value : layers) {
            const QJsonObject layer = value.toObject();
            if (!layer["visible"].toBool(true))
                continue;
            const QPointF shift = offset + inCells(layer["offsetx"].toDouble(), layer["offsety"].toDouble());
            if (layer["type"] == "tilelayer")
                addTileLayer(layer, nearestCorner(shift));
            for (const QJsonValue object : layer["objects"].toArray())
                addObject(m_tiles.withTemplate(object.toObject()), shift);
            addLayers(layer["layers"].toArray(), shift, depth + 1);
        }
    }

    void addTileLayer(const QJsonObject& layer, QPoint shift)
    {
        const bool isInChunks =
            layer.contains(u"chunks") || (m_map["infinite"].toBool() && layer["data"] == "");
        for (const QJsonValue value : isInChunks ? layer["chunks"].toArray() : QJsonArray{layer}) {
            const QJsonObject part = value.toObject();
            const QSize size = sizeOf(part.contains(u"width") ? part : m_map);
            const std::vector<quint32> gids = decodeCells(layer, part["data"], reserveCells(size));
            Block block{{shift + cellAt({part["x"].toDouble(), part["y"].toDouble()}), size}, {}};
            block.symbols.reserve(gids.size());
            for (const quint32 gid : gids)
                block.symbols.push_back(gid == 0 ? noTile : m_tiles.symbolOf(gid));
            m_blocks.push_back(std::move(block));
        }
    }

    /// A wall or the like fills its box. Anything else is one cell, where its feet are.
    void addObject(const QJsonObject& object, QPointF shift)
    {
        if (!object["visible"].toBool(true))
            return;
        const auto gid = static_cast<quint32>(object["gid"].toInteger());
        const std::optional<Symbol> own = symbolNamed(propertiesOf(object)[symbolProperty].toString());
        if (gid == 0 && !own) {
            ++m_shapes;
            return;
        }
        const Symbol symbol = own ? *own : m_tiles.symbolOf(gid);
        const QSizeF usual = gid == 0 ? QSizeF(0, 0) : QSizeF(m_tileSize);
        const auto side = [&](const char* key, double otherwise) {
            const double given = object[QLatin1StringView(key)].toDouble();
            return given > 0 ? given : otherwise;
        };
        const QSizeF size(side("width", usual.width()), side("height", usual.height()));
        const QPointF anchor = gid == 0 ? QPointF() : m_tiles.anchorOf(gid);
        const QRectF pixels =
            QTransform::fromTranslate(object["x"].toDouble(), object["y"].toDouble())
                .rotate(object["rotation"].toDouble())
                .mapRect(QRectF(QPointF(-anchor.x() * size.width(), -anchor.y() * size.height()), size));
        const QRectF box(shift + inCells(pixels.left(), pixels.top()),
                         shift + inCells(pixels.right(), pixels.bottom()));

        const QPoint feet = cellAt({box.center().x(), std::max(box.center().y(), box.bottom() - 0.5)});
        const QRect covered(nearestCorner(box.topLeft()), nearestCorner(box.bottomRight()) - QPoint(1, 1));
        const SymbolInfo* info = m_kind ? m_kind->symbolInfo(symbol) : nullptr;
        const QRect area =
            info && info->role == SymbolRole::Terrain && covered.isValid() ? covered : QRect(feet, feet);
        m_blocks.push_back({area, std::vector<Symbol>(reserveCells(area.size()), symbol)});
    }

    template <typename Visit>
    void forEachTile(Visit visit) const
    {
        for (const Block& block : m_blocks) {
            auto symbol = block.symbols.begin();
            for (int y = block.area.top(); y <= block.area.bottom() && !block.symbols.empty(); ++y) {
                for (int x = block.area.left(); x <= block.area.right(); ++x, ++symbol) {
                    if (*symbol != noTile)
                        visit(QPoint(x, y), *symbol);
                }
            }
        }
    }

    /// An infinite map is as large as what is drawn on it. One that was exported keeps its empty border too.
    QRect bounds() const
    {
        const QRect stated({}, sizeOf(m_map));
        if (!m_map["infinite"].toBool())
            return stated;
        QRect drawn;
        forEachTile([&](QPoint cell, Symbol) { drawn |= QRect(cell, cell); });
        const bool isOurs = propertiesOf(m_map).contains(layoutProperty);
        if (drawn.isEmpty() && !isOurs)
            throw FormatError(tr("the map is infinite, and nothing is drawn on it"));
        return isOurs ? drawn | stated : drawn;
    }

    SymbolGrid flatten()
    {
        const QRect area = bounds();
        requireSize(area.size());
        SymbolGrid rows(area.size());
        forEachTile([&](QPoint cell, Symbol symbol) {
            if (area.contains(cell))
                rows.set(cell - area.topLeft(), symbol);
            else
                ++m_cellsOutside;
        });
        return rows;
    }

    const QJsonObject m_map;
    QList<Problem> m_notes;
    LevelSchema m_level;
    const GameKind* m_kind;
    MapTiles m_tiles;
    QSize m_tileSize;
    std::vector<Block> m_blocks;
    qint64 m_cellsRead = 0;
    int m_shapes = 0;
    int m_cellsOutside = 0;
};

} // namespace

OpenedPack importMap(const QJsonObject& map, const QDir& folder)
{
    return MapImporter(map, folder).read();
}

} // namespace tilecade::tiled
