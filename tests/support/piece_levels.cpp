#include "support/piece_levels.h"

#include "adventure/formats.h"
#include "support/levels.h"

namespace tilecade::test {

LevelSchema pieceLevelOf(const QStringList& rows, const QByteArray& options)
{
    LevelSchema level = levelOf("adventure", rows, options);
    level.properties.set("format", adventure::formatOfPieces);
    return level;
}

LevelSchema pieceLevelOn(const QStringList& rows, const QByteArray& options)
{
    const qsizetype width = std::ranges::max(rows, {}, &QString::size).size();
    LevelSchema level =
        pieceLevelOf(QStringList(skyRows, "") + rows + QStringList{QString(width, u'x')}, options);
    if (!level.rows.find(U'o') && !level.rows.find(U'E'))
        level.rows.set({0, 0}, U'o');
    return level;
}

LevelSchema jumbledAdventure(Random& random, int players, int format)
{
    // Two players get almost anywhere in a small level.
    const QSize size(random.between(12, 22 * players), random.between(9, 15 * players) * format);
    SymbolGrid rows(size);
    const auto anyCell = [&] { return QPoint(random.below(size.width()), random.below(size.height())); };
    const auto anyOf = [&](std::u32string_view symbols) {
        return symbols[random.below(static_cast<int>(symbols.size()))];
    };
    const auto fill = [&](QRect area, Symbol symbol) {
        area &= rows.bounds();
        for (int index = 0; index < area.width() * area.height(); ++index)
            rows.set(area.topLeft() + QPoint(index % area.width(), index / area.width()), symbol);
    };
    const bool hasPieces = format >= adventure::formatOfPieces;
    for (int count = random.between(2, 14) * format; count > 0; --count) {
        const QSize block =
            random.below(3) == 0 ? QSize(1, random.between(1, 8)) : QSize(random.between(1, 7), 1);
        fill({anyCell(), block}, anyOf(hasPieces ? U"xxxxxxxxxx--!G<>%^~I[]RP" : U"xxxxx--!G"));
    }
    const std::span<const adventure::Tile> tiles = adventure::tileTable();
    const auto known = static_cast<int>(
        std::ranges::count_if(tiles, [&](const adventure::Tile& tile) { return tile.format <= format; }));
    for (int count = random.below(14 * format); count > 0; --count) {
        if (const SymbolInfo& info = tiles[random.below(known)].info; info.role != SymbolRole::Start)
            rows.set(anyCell(), info.symbol);
    }
    const QPoint start(random.between(1, 4), size.height() - random.between(2, 5));
    fill({0, start.y() + 1, random.between(6, 14), 1}, hasPieces ? anyOf(U"xxxx<>") : U'x');
    rows.set({size.width() - 1, random.below(size.height())}, U'o');
    rows.set(start + QPoint(random.between(1, 4), 0), anyOf(hasPieces ? U" _MSS/rp11I~F" : U"  _M"));
    rows.set(start, U'@');
    for (const Symbol digit : adventure::teleporters) {
        QList<QPoint> cells = rows.findAll(digit);
        if (const QPoint far = anyCell(); cells.size() == 1 && rows.at(far) == emptySymbol)
            rows.set(cells.emplaceBack(far), digit);
        for (const QPoint cell : cells.mid(cells.size() == 1 ? 0 : 2))
            rows.set(cell, emptySymbol);
    }

    LevelSchema level{rows};
    level.properties.set("game", "adventure");
    level.properties.set("format", format);
    for (const char* option : {"heroForm", "helperForm"})
        level.setOption(option, adventure::forms.at(random.below(5) % 3).id);
    level.setOption("lives", random.between(1, 3));
    level.setOption("needsHelper", players > 1);
    return level;
}

int countEvents(Game& game, EventType type, const QString& first, const QString& second)
{
    const Replay scripts{{}, 0, {scriptOf(first), second.isEmpty() ? InputScript() : scriptOf(second)}};
    int count = 0;
    for (int tick = 0; tick < scripts.ticks(); ++tick) {
        game.step(scripts.inputsAt(tick));
        count += static_cast<int>(std::ranges::count(game.events(), type, &Event::type));
    }
    return count;
}

QList<QRectF> spritesOf(const Game& game, Symbol symbol)
{
    std::vector<Sprite> sprites;
    game.collectSprites(game.board().bounds(), sprites);
    QList<QRectF> boxes;
    for (const Sprite& sprite : sprites) {
        if (sprite.symbol == symbol)
            boxes.append(sprite.box);
    }
    return boxes;
}

} // namespace tilecade::test
