#pragma once

#include "sharing/pack_format.h"

#include <QCoreApplication>
#include <QSet>

#include <map>

namespace tilecade::tiled {

/// A map's tilesets and templates, and the symbol of each tile. Throws FormatError.
class MapTiles {
    Q_DECLARE_TR_FUNCTIONS(MapTiles)

public:
    /// `kind` is null for an unknown game.
    MapTiles(const QJsonObject& map, const QDir& folder, const GameKind* kind);

    /// `gid` may have flip bits. A tile without a symbol gets one that the game does not know.
    Symbol symbolOf(quint32 gid);
    /// Where in its box a tile object's x and y are, from 0:0 for the top left to 1:1.
    QPointF anchorOf(quint32 gid) const;
    /// The object with what it has from its template, if it has one.
    QJsonObject withTemplate(QJsonObject object);

    /// For the tiles without a symbol that are left in the rows.
    void describeUnknownTiles(const SymbolGrid& rows, OpenedPack& pack) const;

private:
    struct Tileset {
        QJsonObject json;
        QDir folder;
        QHash<int, QJsonObject> tiles;
    };

    void addTileset(quint32 firstGid, const QJsonObject& entry, const QDir& folder);
    QJsonObject readReferredFile(const QString& reference, const QDir& folder, const QString& type);
    /// With the tile's number in it.
    std::pair<const Tileset&, int> tilesetOf(quint32 gid) const;
    Symbol unusedSymbol();
    std::optional<TilePicture> pictureOf(quint32 gid) const;

    QDir m_folder;
    const GameKind* m_kind;
    std::map<quint32, Tileset> m_tilesets;
    QHash<QString, QJsonObject> m_templates;
    QHash<quint32, Symbol> m_symbols;
    QHash<Symbol, quint32> m_unknownTiles;
    QSet<Symbol> m_takenSymbols;
    qsizetype m_nextSymbol = 0;
    qsizetype m_bytesRead = 0;
};

} // namespace tilecade::tiled
