#include "schema/script_scanner.h"

#include <algorithm>

namespace tilecade {
namespace {

/// Steps through code a token at a time, so that brackets in strings and comments do not count.
class CodeCursor {
public:
    explicit CodeCursor(const SourceText& source) : m_source(&source) { moveTo(0); }

    bool atEnd() const { return m_offset >= m_source->size(); }
    qsizetype offset() const { return m_offset; }
    char character() const { return m_source->at(m_offset); }
    QByteArrayView previous() const { return m_previous; }

    void next()
    {
        if (atEnd())
            return;
        qsizetype end = m_offset + 1;
        if (isQuote(character())) {
            // An unclosed quote is part of a pattern or of prose: the rest of its line is not code.
            const std::optional<qsizetype> closed = m_source->endOfString(m_offset);
            const qsizetype lineEnd = closed ? *closed : m_source->bytes().indexOf('\n', m_offset);
            end = lineEnd < 0 ? m_source->size() : lineEnd;
        } else if (isWordCharacter(character())) {
            while (isWordCharacter(m_source->at(end)))
                ++end;
        }
        m_previous = QByteArrayView(m_source->bytes()).sliced(m_offset, end - m_offset);
        moveTo(end);
    }

    /// Moves past the literal that opens here and says whether one of its strings has a player.
    bool skipLiteral()
    {
        bool hasPlayer = false;
        int depth = 0;
        do {
            const char first = character();
            depth += first == '[' || first == '{' ? 1 : 0;
            depth -= first == ']' || first == '}' ? 1 : 0;
            next();
            hasPlayer = hasPlayer || (isQuote(first) && m_previous.contains('@'));
        } while (depth > 0 && !atEnd());
        return hasPlayer;
    }

private:
    void moveTo(qsizetype offset)
    {
        try {
            m_offset = m_source->skipBlanks(offset);
        } catch (const ReadError&) { // What looks like an open comment in other code is not our concern.
            m_offset = m_source->size();
        }
    }

    const SourceText* m_source;
    qsizetype m_offset = 0;
    QByteArrayView m_previous;
};

/// A brace may open a block or a holder of levels as well as a level, so only a level's own keys count.
bool opensLevelObject(CodeCursor cursor)
{
    cursor.next();
    cursor.next();
    const QByteArray key = cursor.previous().toByteArray().replace('"', "").replace('\'', "");
    return cursor.character() == ':' &&
           QByteArrayList{"rows", "name", "game", "author", "hint", "format"}.contains(key);
}

bool opensLiteral(const CodeCursor& cursor)
{
    const QByteArrayView before = cursor.previous();
    const bool valueMayFollow = before.isEmpty() || before == "return" || before == "default" ||
                                (before.size() == 1 && QByteArrayView("=(:>,").contains(before[0]));
    const char first = cursor.character();
    return valueMayFollow && (first == '[' || first == '`' || (first == '{' && opensLevelObject(cursor)));
}

bool isPlan(const JsonNode& node)
{
    return node.type() == JsonNode::Type::Template && node.spelling().contains('\n');
}

bool looksLikeLevel(const JsonNode& node)
{
    if (node.type() != JsonNode::Type::Array)
        return isPlan(node) || node.member(u"rows");
    const std::vector<JsonNode> items = node.items();
    return !items.empty() && items.front().isText();
}

bool looksLikePack(const JsonNode& node)
{
    if (node.type() != JsonNode::Type::Array)
        return false;
    const std::vector<JsonNode> items = node.items();
    return !items.empty() && looksLikeLevel(items.front());
}

} // namespace

ScriptLevels findLevelsInScript(const SourceText& source)
{
    std::optional<JsonTree> withPlayer;
    std::optional<JsonTree> withoutPlayer;
    for (CodeCursor cursor(source); !cursor.atEnd();) {
        if (!opensLiteral(cursor)) {
            cursor.next();
            continue;
        }
        const qsizetype start = cursor.offset();
        const bool hasPlayer = cursor.skipLiteral();
        if (!hasPlayer && (withPlayer || withoutPlayer))
            continue;
        try {
            JsonTree tree(source, start);
            if (!looksLikePack(tree.root()) && !looksLikeLevel(tree.root()))
                continue;
            if (withPlayer)
                return {std::move(*withPlayer), true};
            (hasPlayer ? withPlayer : withoutPlayer) = std::move(tree);
        } catch (const ReadError&) {
            if (hasPlayer &&
                !withPlayer) // These are the levels, and they are broken. Other code may be anything.
                throw;
        }
    }
    if (withPlayer)
        return {std::move(*withPlayer)};
    if (withoutPlayer)
        return {std::move(*withoutPlayer)};
    throw ReadError(source.skipBlanks(0),
                    QCoreApplication::translate("PackReader",
                                                "no levels found: expected a list of levels, each a "
                                                "list of quoted rows"));
}

} // namespace tilecade
