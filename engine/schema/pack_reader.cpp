#include "schema/pack_reader.h"

#include "games/registry.h"
#include "schema/file_io.h"
#include "schema/level_reader.h"
#include "schema/limits.h"
#include "schema/script_scanner.h"

#include <QDir>

#include <algorithm>

namespace tilecade {
namespace {

class PackReader {
    Q_DECLARE_TR_FUNCTIONS(PackReader)

public:
    explicit PackReader(const SourceText& source) : m_source(&source) {}

    ReadPack read()
    {
        if (m_source->bytes().trimmed().isEmpty())
            throw ReadError(0, tr("the file is empty"));
        if (isPlainText()) {
            m_pack.form = SourceForm::Foreign;
            add(readPlainLevel(*m_source));
            return m_pack;
        }
        bool hasComments = m_source->wasFenced();
        const qsizetype start = m_source->skipBlanks(0, &hasComments);
        if (m_source->at(start) == '[' || m_source->at(start) == '{' ||
            JsonTree::startsWithKey(*m_source, start))
            readDocument(start, hasComments);
        else
            readScript();
        return m_pack;
    }

private:
    bool isPlainText() const
    {
        return std::ranges::none_of(m_source->bytes(), [](char c) {
            return isQuote(c) || c == '[' || c == ']' || c == '{' || c == '}';
        });
    }

    void readDocument(qsizetype start, bool hasComments)
    {
        const JsonTree tree(*m_source, start);
        const qsizetype rest = m_source->skipBlanks(tree.end(), &hasComments);
        const bool hasCode = rest < m_source->size();
        if (hasCode && m_source->at(rest) != ';')
            throw ReadError(rest, tr("there is more text after the end of the list of levels"));
        if (hasComments || hasCode || tree.hasComments())
            m_pack.form = SourceForm::Foreign;
        addLevels(tree.root());
    }

    void readScript()
    {
        m_pack.form = SourceForm::Foreign;
        const ScriptLevels found = findLevelsInScript(*m_source);
        addLevels(found.tree.root());
        if (found.othersFollow) {
            m_pack.notes.last().append(
                {Severity::Warning,
                 tr("The script has more levels further down; only its first list was read")});
        }
    }

    static bool isRow(const JsonNode& node)
    {
        return node.type() == JsonNode::Type::String || (node.isText() && !node.spelling().contains('\n'));
    }

    void addLevels(const JsonNode& root)
    {
        if (const std::optional<LevelSchema> imported = importLevel(root)) {
            add({*imported, {}, true});
            return;
        }
        const bool isList = root.type() == JsonNode::Type::Array;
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
                level.notes.prepend({Severity::Warning, tr("A comma is missing before this level")});
            level.dropsText = level.dropsText || item.type() == JsonNode::Type::Template;
            add(level);
        }
    }

    void add(const ReadLevel& read)
    {
        m_pack.levels.append(read.level);
        m_pack.notes.append(read.notes);
        if (read.dropsText)
            m_pack.form = SourceForm::Foreign;
    }

    const SourceText* m_source;
    ReadPack m_pack;
};

} // namespace

Result<ReadPack> readPack(const QByteArray& bytes, const QString& name)
{
    if (bytes.size() > limits::fileBytes)
        return Failure{name + ": " + limits::fileTooLarge()};
    const SourceText source(bytes);
    try {
        return PackReader(source).read();
    } catch (const ReadError& error) {
        return Failure{source.describe(name, error)};
    }
}

Result<ReadPack> readPackFile(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return Failure{bytes.error()};
    return readPack(*bytes, QDir::toNativeSeparators(path));
}

} // namespace tilecade
