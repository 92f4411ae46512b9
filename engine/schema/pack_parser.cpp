#include "schema/pack_parser.h"

#include "schema/grid_choice.h"
#include "schema/limits.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace tilecade {
namespace {

using Type = JsonNode::Type;

bool isFlatList(const JsonNode& node)
{
    return node.type() == Type::Array && std::ranges::none_of(node.items(), [](const JsonNode& item) {
               return item.type() == Type::Array || item.type() == Type::Object;
           });
}

bool isLevelObject(const JsonNode& node)
{
    const std::optional<JsonNode> rows = node.member(u"rows");
    const std::optional<JsonNode> format = node.member(u"format");
    return (rows && (rows->isText() || isFlatList(*rows))) ||
           (format && format->toValue().toDouble() > LevelSchema::currentFormat);
}

bool isRow(const JsonNode& node)
{
    return node.isText() && !node.spelling().contains('\n') && !node.characters().contains(U'\n');
}

/// One level or a list of them, even if some are faulty.
bool isPack(const JsonNode& root)
{
    if (root.type() != Type::Array)
        return isLevelObject(root);
    const std::vector<JsonNode> items = root.items();
    if (!items.empty() && isRow(items.front()))
        return isFlatList(root) &&
               (root.spelling().contains('@') || !isWords(QString::fromUtf8(root.spelling())));
    return std::ranges::any_of(items, isLevelObject) || std::ranges::all_of(items, [](const JsonNode& item) {
               return isFlatList(item) || item.type() == Type::Template;
           });
}

/// The list in {"title": ..., "levels": [...]}.
std::optional<JsonNode> levelsOfTitledPack(const JsonNode& root)
{
    const auto hasText = [&](QStringView key) {
        const std::optional<JsonNode> value = root.member(key);
        return value && value->isText();
    };
    const std::optional<JsonNode> levels = root.member(u"levels");
    return levels && levels->type() == Type::Array && isPack(*levels) &&
                   (hasText(u"title") || hasText(u"author"))
               ? levels
               : std::nullopt;
}

class PackReader {
    Q_DECLARE_TR_FUNCTIONS(PackReader)

public:
    PackReader(const SourceText& source, LevelImporter importLevel)
        : m_source(&source), m_importLevel(importLevel)
    {}

    ReadPack read()
    {
        if (m_source->bytes().trimmed().isEmpty())
            throw ReadError(0, tr("the file is empty"));
        if (isPlainText()) {
            if (!hasHeadings() || !addGrids())
                add(readPlainLevel(*m_source));
        } else if (const std::optional<ReadError> notPack = readAsPack(); !notPack) {
            return m_pack;
        } else if (!addGrids()) {
            throw ReadError(*notPack);
        }
        m_pack.form = SourceForm::Foreign;
        return m_pack;
    }

private:
    bool isPlainText() const
    {
        return std::ranges::none_of(m_source->bytes(), [](char c) {
            return isQuote(c) || c == '[' || c == ']' || c == '{' || c == '}';
        });
    }

    /// YAML, XML and notes can do without quotes and brackets, and yet be more than one level's rows.
    bool hasHeadings() const
    {
        static const QRegularExpression heading(R"([a-z]: \|[-+]?\n|</\w\w+>|(?im:^\W{0,9}level\W?\d))");
        return QString::fromUtf8(m_source->bytes()).contains(heading);
    }

    /// Returns why the file is no pack. Throws if it is one, and broken.
    std::optional<ReadError> readAsPack()
    {
        bool hasComments = m_source->wasFenced();
        qsizetype rest = 0;
        std::optional<JsonTree> tree;
        try {
            const qsizetype start = m_source->skipBlanks(0, &hasComments);
            if (m_source->at(start) != '[' && m_source->at(start) != '{' &&
                !JsonTree::startsWithKey(*m_source, start))
                return noLevels(start);
            tree.emplace(*m_source, start);
            rest = m_source->skipBlanks(tree->end(), &hasComments);
        } catch (const ReadError& error) {
            if (isFaultInJson(error))
                throw;
            return error;
        }
        const bool hasSemicolon = m_source->at(rest) == ';';
        if (hasSemicolon ? !m_source->bytes().mid(rest + 1).trimmed().isEmpty() : rest < m_source->size())
            return ReadError(rest, tr("there is more text after the end of the list of levels"));
        if (const std::optional<LevelSchema> imported = m_importLevel(tree->root()))
            add({*imported, {}, true});
        else if (isPack(tree->root()))
            addLevels(tree->root());
        else if (!addTitledPack(tree->root()))
            return faultAsPack(tree->root());
        if (hasComments || hasSemicolon || tree->hasComments()) {
            m_pack.form = SourceForm::Foreign;
            m_pack.notes.first() += GridChoice(*m_source).notesOnComments(m_pack.levels);
        }
        return std::nullopt;
    }

    /// As against the start of some other language. To go on would read half a file, or levels without their
    /// keys.
    bool isFaultInJson(const ReadError& error) const
    {
        const QByteArrayView before = QByteArrayView(m_source->bytes()).first(error.offset);
        return error.offset >= m_source->size() || isQuote(m_source->at(error.offset)) ||
               error.cause == limits::nestedTooDeep() ||
               (before.trimmed().startsWith('[') && m_source->bytes().contains("\"rows\""));
    }

    ReadError faultAsPack(const JsonNode& root) const
    {
        try {
            if (root.type() == Type::Array)
                PackReader(*m_source, m_importLevel).addLevels(root);
        } catch (const ReadError& error) {
            return error;
        }
        return noLevels(root.offset());
    }

    ReadError noLevels(qsizetype offset) const
    {
        if (m_source->hasUndecodedBytes() || m_source->bytes().contains('\0'))
            return {0, SourceText::wrongEncoding()};
        return {offset, tr("no levels found: expected a list of levels, each a list of quoted rows")};
    }

    void addLevels(const JsonNode& root)
    {
        const bool isList = root.type() == Type::Array;
        const std::vector<JsonNode> items = isList ? root.items() : std::vector<JsonNode>();
        if (isList && items.empty())
            throw ReadError(root.offset(), tr("the list has no levels"));
        if (!isList || isRow(items.front())) {
            add(readLevel(root));
            return;
        }
        if (std::ssize(items) > limits::levels)
            throw ReadError(items[limits::levels].offset(), limits::tooManyLevels());
        for (const JsonNode& item : items) {
            ReadLevel level = readLevel(item);
            if (item.followsMissingComma())
                level.notes.prepend(missingCommaNote());
            level.dropsText = level.dropsText || item.type() == Type::Template;
            add(level);
        }
    }

    /// False for any other object, and for one with further levels under another key.
    bool addTitledPack(const JsonNode& root)
    {
        const std::optional<JsonNode> levels = levelsOfTitledPack(root);
        if (!levels)
            return false;
        QList<LevelProperties::Entry> entries;
        QSet<QString> seen;
        for (const auto& [keyNode, value] : root.members()) {
            const QString key = keyNode.text();
            if (seen.contains(key) || (key != u"levels" && holdsLevels(value)))
                return false;
            seen.insert(key);
            if (key != u"levels")
                entries.append({key, value.toValue(), value.toJson()});
        }
        addLevels(*levels);
        m_pack.header.keys = LevelProperties(entries);
        return true;
    }

    static bool holdsLevels(const JsonNode& value)
    {
        const SourceText text(value.spelling().toByteArray());
        try {
            return !GridChoice(text).levels().isEmpty();
        } catch (const ReadError&) {
            return false;
        }
    }

    /// False if the file has no grid at all.
    bool addGrids()
    {
        const GridChoice grids(*m_source);
        for (const ReadLevel& level : grids.levels())
            add(level);
        if (!m_pack.levels.isEmpty())
            m_pack.notes.first() += grids.notesOnOthers(m_pack.levels);
        return !m_pack.levels.isEmpty();
    }

    void add(const ReadLevel& read)
    {
        m_pack.levels.append(read.level);
        m_pack.notes.append(read.notes);
        if (read.dropsText)
            m_pack.form = SourceForm::Foreign;
    }

    const SourceText* m_source;
    LevelImporter m_importLevel;
    ReadPack m_pack;
};

} // namespace

Result<ReadPack> parsePack(const QByteArray& bytes, const QString& name, LevelImporter importLevel)
{
    if (bytes.size() > limits::fileBytes)
        return Failure{name + ": " + limits::fileTooLarge()};
    const SourceText source(bytes);
    try {
        return PackReader(source, importLevel).read();
    } catch (const ReadError& error) {
        return Failure{source.describe(name, error)};
    }
}

} // namespace tilecade
