#include "snake/snake_import.h"

#include "snake/snake_board.h"
#include "snake/snake_options.h"

#include <QJsonArray>

namespace tilecade {
namespace {

class SnakeImport {
    Q_DECLARE_TR_FUNCTIONS(SnakeImport)

public:
    explicit SnakeImport(const JsonNode& root) : m_root(root) {}

    LevelSchema read()
    {
        const std::optional<JsonNode> size = m_root.member(u"taille");
        const int scale = size ? size->toValue().toInt() : 0;
        if (scale < 1 || scale > std::ssize(snake::worldSizes))
            throw ReadError(size.value_or(m_root).offset(), tr("\"taille\" must be 1, 2, 3 or 4"));
        const int side = snake::worldSizes.at(scale - 1);
        m_level.rows = SymbolGrid(QSize(side, side));
        m_level.properties.set("game", "snake");
        copyOption(u"vitesse", "speed");
        copyOption(u"bordure", "borders");
        copyOption(u"typepomme", "specialApples");
        copyOption(u"direction", "direction");
        for (const JsonNode& cell : listOf(u"walls"))
            m_level.rows.set(cellOf(cell), snake::wall);
        for (const JsonNode& cell : listOf(u"food"))
            m_level.rows.set(cellOf(cell), snake::naturalApple);
        drawSnake();
        return m_level;
    }

private:
    /// A wrong value is copied too, and the level's check then says what is allowed.
    void copyOption(QStringView from, const QString& to)
    {
        const std::optional<JsonNode> node = m_root.member(from);
        if (!node)
            return;
        const QString word = node->toValue().toString().toLower();
        m_level.setOption(to, word == u"true" || word == u"false" ? word == u"true"
                              : node->isText()                    ? word
                                                                  : node->toValue());
    }

    std::vector<JsonNode> listOf(QStringView key) const
    {
        const std::optional<JsonNode> list = m_root.member(key);
        if (list && list->type() != JsonNode::Type::Array)
            throw ReadError(list->offset(), tr("\"%1\" must be a list of [x, y]").arg(key));
        return list ? list->items() : std::vector<JsonNode>();
    }

    static QString named(const JsonNode& cell) { return QString::fromUtf8(cell.toJson()).left(40); }

    QPoint cellOf(const JsonNode& node) const
    {
        const QJsonArray pair = node.toValue().toArray();
        const QPoint cell(pair.at(0).toInt(-1), pair.at(1).toInt(-1));
        if (pair.size() != 2 || !m_level.rows.contains(cell))
            throw ReadError(node.offset(), tr("%1 is not a cell of the world, which is %2 cells a side")
                                               .arg(named(node), QString::number(m_level.rows.width())));
        return cell;
    }

    void drawSnake()
    {
        const bool hasBorders = snake::options::borders.in(m_level);
        std::optional<QPoint> previous;
        for (const JsonNode& node : listOf(u"snake")) {
            const QPoint cell = cellOf(node);
            if (cell == previous)
                continue;
            const Symbol there = m_level.rows.at(cell);
            Symbol symbol = previous ? emptySymbol : snake::head;
            for (const Facing facing : allFacings) {
                if (snake::cellAfter(cell, facing, m_level.rows.size(), hasBorders) == previous)
                    symbol = snake::bodySymbol(facing);
            }
            if (symbol == emptySymbol)
                throw ReadError(
                    node.offset(),
                    tr("the snake is broken: %1 is not beside the cell before it").arg(named(node)));
            if (there != emptySymbol && there != snake::naturalApple)
                throw ReadError(
                    node.offset(),
                    tr("the snake is broken: %1 is on a wall or on the snake itself").arg(named(node)));
            m_level.rows.set(cell, symbol);
            previous = cell;
        }
    }

    JsonNode m_root;
    LevelSchema m_level;
};

} // namespace

std::optional<LevelSchema> importSnakeFile(const JsonNode& root)
{
    if (root.member(u"rows") || root.member(u"format") || !(root.member(u"taille") || root.member(u"snake")))
        return std::nullopt;
    return SnakeImport(root).read();
}

} // namespace tilecade
