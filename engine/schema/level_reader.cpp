#include "schema/level_reader.h"

#include "schema/limits.h"
#include "schema/text_plan.h"

#include <QHash>

#include <algorithm>

namespace tilecade {
namespace {

class LevelReader {
    Q_DECLARE_TR_FUNCTIONS(LevelReader)

public:
    static ReadLevel fromNode(const JsonNode& node)
    {
        switch (node.type()) {
        case JsonNode::Type::Object: return fromObject(node);
        case JsonNode::Type::Array:
        case JsonNode::Type::Template: return fromRows(node);
        default:
            throw ReadError(node.offset(), tr("a level must be a list of rows, or an object with \"rows\""));
        }
    }

    static ReadLevel fromPlainText(const SourceText& source)
    {
        const QByteArray& bytes = source.bytes();
        const auto control =
            std::ranges::find_if(bytes, [](uchar c) { return c < ' ' && c != '\n' && c != '\t'; });
        const qsizetype textLength = control - bytes.begin();
        const SymbolGrid::Row text = SymbolGrid::rowFromString(source.text(0, textLength));
        if (control != bytes.end())
            throw ReadError(textLength,
                            tr("this is not a text file: it holds %1").arg(quotedSymbol(*control)));
        return source.wasFenced() ? fromPlan(SymbolGrid::Row{U'\n'} + text, 0) : fromLines(text);
    }

    static ReadLevel fromLines(const SymbolGrid::Row& text)
    {
        requireSize(0, 0, text.count(U'\n'));
        return checked(levelFromPlainText(text), 0);
    }

    static ReadLevel fromPlan(const SymbolGrid::Row& text, qsizetype offset)
    {
        requireSize(offset, 0, text.count(U'\n') - 1);
        return checked(levelFromPlan(text), offset);
    }

private:
    static ReadLevel checked(const TextLevel& text, qsizetype offset)
    {
        requireSize(offset, text.level.rows.width(), text.level.rows.height());
        ReadLevel read{text.level};
        if (!text.tabs.isEmpty()) {
            read.notes.append({Severity::Warning,
                               tr("%n tab(s) in the rows, each read as one empty cell", nullptr,
                                  static_cast<int>(text.tabs.size())),
                               text.tabs.first()});
        }
        return read;
    }

    static void requireSize(qsizetype offset, qsizetype width, qsizetype height)
    {
        if (const std::optional<QString> broken = limits::checkLevelSize(width, height))
            throw ReadError(offset, *broken);
    }

    static ReadLevel fromRows(const JsonNode& node)
    {
        if (node.type() == JsonNode::Type::Template || (node.isText() && node.spelling().contains("\\n")))
            return fromPlan(node.characters(), node.offset());
        if (node.type() != JsonNode::Type::Array)
            throw ReadError(node.offset(), tr("\"rows\" must be a list of quoted rows"));

        const std::vector<JsonNode> items = node.items();
        requireSize(node.offset(), 0, std::ssize(items));
        QList<SymbolGrid::Row> rows;
        TextLevel text;
        for (const JsonNode& item : items) {
            if (!item.isText())
                throw ReadError(item.offset(), tr("a row must be text in quotes"));
            QList<qsizetype> tabs;
            const SymbolGrid::Row row = item.characters(&tabs);
            requireSize(item.offset(), row.size(), 0);
            for (const qsizetype x : tabs)
                text.tabs.append({static_cast<int>(x), static_cast<int>(rows.size())});
            rows.append(row);
        }
        text.level.rows = SymbolGrid(rows);
        return checked(text, node.offset());
    }

    static bool isListOfText(const JsonNode& node)
    {
        return node.type() == JsonNode::Type::Array && std::ranges::all_of(node.items(), &JsonNode::isText);
    }

    static ReadLevel fromObject(const JsonNode& node)
    {
        const std::optional<JsonNode> rows = node.member(u"rows");
        const std::optional<JsonNode> format = node.member(u"format");
        // A later format may lay its rows out in any way; they are then carried like an unknown key.
        const double number = format ? format->toValue().toDouble() : 0;
        const bool areRowsReadable =
            rows && (isListOfText(*rows) || (rows->isText() && number <= LevelSchema::newestFormat));
        const bool carriesRows = number > LevelSchema::currentFormat && !areRowsReadable;
        if (!rows && !carriesRows)
            throw ReadError(node.offset(), tr("this level has no \"rows\""));
        ReadLevel read = carriesRows ? ReadLevel() : fromRows(*rows);

        QList<LevelProperties::Entry> entries;
        QHash<QString, qsizetype> lastUse;
        const auto members = node.members();
        for (const auto& [key, value] : members)
            lastUse[key.text()] = key.offset();
        for (const auto& [keyNode, value] : members) {
            const QString key = keyNode.text();
            if (lastUse[key] != keyNode.offset()) {
                read.notes.append(
                    {Severity::Warning, tr("The key \"%1\" is repeated; the last one is used").arg(key)});
                read.dropsText = true;
            } else if (key != u"rows" || carriesRows) {
                entries.append({key, value.toValue(), value.toJson()});
            }
        }
        if (!lastUse.contains(QStringLiteral("game")))
            entries += read.level.properties.entries();
        read.level.properties = LevelProperties(entries);
        return read;
    }
};

} // namespace

ReadLevel readLevel(const JsonNode& node)
{
    return LevelReader::fromNode(node);
}

ReadLevel readPlainLevel(const SourceText& source)
{
    return LevelReader::fromPlainText(source);
}

ReadLevel readRows(const SymbolGrid::Row& text)
{
    return LevelReader::fromLines(text);
}

ReadLevel readPlan(const SymbolGrid::Row& text)
{
    return LevelReader::fromPlan(text, 0);
}

Problem missingCommaNote()
{
    return {Severity::Warning,
            QCoreApplication::translate("LevelReader", "A comma is missing before this level")};
}

} // namespace tilecade
