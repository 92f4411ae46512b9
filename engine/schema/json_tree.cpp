#include "schema/json_tree.h"

#include "schema/limits.h"

namespace tilecade {
namespace {

/// The offset after the JSON number that starts here, or the same offset if none does.
qsizetype endOfNumber(const SourceText& source, qsizetype start)
{
    qsizetype offset = start + (source.at(start) == '-' ? 1 : 0);
    const auto takeDigits = [&] {
        const qsizetype first = offset;
        while (source.at(offset) >= '0' && source.at(offset) <= '9')
            ++offset;
        return offset > first;
    };
    if (source.at(offset) == '0')
        ++offset;
    else if (!takeDigits())
        return start;
    if (source.at(offset) == '.') {
        ++offset;
        if (!takeDigits())
            return start;
    }
    if (source.at(offset) == 'e' || source.at(offset) == 'E') {
        offset += source.at(offset + 1) == '+' || source.at(offset + 1) == '-' ? 2 : 1;
        if (!takeDigits())
            return start;
    }
    return offset;
}

} // namespace

JsonTree::JsonTree(const SourceText& source, qsizetype offset) : m_source(&source), m_offset(offset)
{
    if (startsWithKey(source, offset))
        parseBareMembers();
    else
        parseValue(1);
}

bool JsonTree::startsWithKey(const SourceText& source, qsizetype offset)
{
    const std::optional<qsizetype> end = source.at(offset) == '"' ? source.endOfString(offset) : std::nullopt;
    return end && source.at(source.skipBlanks(*end)) == ':';
}

void JsonTree::parseBareMembers()
{
    addToken(Type::Object, m_offset);
    do {
        parseKey();
        parseValue(2);
        if (peek() == ',')
            ++m_offset;
    } while (peek() == '"');
    m_tokens.front().end = static_cast<quint32>(m_offset);
    m_tokens.front().nextSibling = static_cast<quint32>(m_tokens.size());
}

JsonNode JsonTree::root() const
{
    return {*this, 0};
}

char JsonTree::peek()
{
    m_offset = m_source->skipBlanks(m_offset, &m_hasComments);
    return m_source->at(m_offset);
}

void JsonTree::failExpecting(const QString& expected) const
{
    if (m_offset >= m_source->size())
        throw ReadError(m_offset, tr("the file ends too early: expected %1").arg(expected));
    qsizetype offset = m_offset;
    const char32_t found = m_source->takeCharacter(offset);
    throw ReadError(m_offset, tr("expected %1, but found %2").arg(expected, quotedSymbol(found)));
}

void JsonTree::parseValue(int depth)
{
    const char first = peek();
    if (first == '[' || first == '{')
        parseContainer(depth);
    else if (isQuote(first))
        parseString();
    else
        parseLiteral();
}

void JsonTree::parseContainer(int depth)
{
    if (depth > limits::nesting)
        throw ReadError(m_offset, limits::nestedTooDeep());
    const bool isObject = peek() == '{';
    const char closer = isObject ? '}' : ']';
    const size_t self = m_tokens.size();
    addToken(isObject ? Type::Object : Type::Array, m_offset + 1);

    bool commaIsMissing = false;
    while (peek() != closer) {
        if (isObject)
            parseKey();
        const size_t item = m_tokens.size();
        parseValue(depth + 1);
        m_tokens[item].followsMissingComma = commaIsMissing;

        const char next = peek();
        const Type itemType = m_tokens[item].type;
        const bool afterLevel =
            itemType == Type::Array || itemType == Type::Object || itemType == Type::Template;
        commaIsMissing = depth == 1 && !isObject && afterLevel && (next == '[' || next == '{' || next == '`');
        if (next == ',')
            ++m_offset;
        else if (next != closer && !commaIsMissing)
            failExpecting(tr("a comma or %1").arg(quotedSymbol(closer)));
    }
    m_tokens[self].end = static_cast<quint32>(++m_offset);
    m_tokens[self].nextSibling = static_cast<quint32>(m_tokens.size());
}

void JsonTree::parseKey()
{
    if (isQuote(peek())) {
        parseString();
    } else {
        qsizetype end = m_offset;
        while (isWordCharacter(m_source->at(end)))
            ++end;
        if (end == m_offset)
            failExpecting(tr("a key"));
        addToken(Type::Name, end);
    }
    if (peek() != ':')
        failExpecting(tr("a colon"));
    ++m_offset;
}

void JsonTree::parseString()
{
    const std::optional<qsizetype> end = m_source->endOfString(m_offset);
    if (!end)
        throw ReadError(m_offset, tr("this text has no closing quote"));
    addToken(m_source->at(m_offset) == '`' ? Type::Template : Type::String, *end);
}

void JsonTree::parseLiteral()
{
    if (const qsizetype end = endOfNumber(*m_source, m_offset); end > m_offset)
        addToken(Type::Number, end);
    else if (m_source->hasAt(m_offset, "true"))
        addToken(Type::Boolean, m_offset + 4);
    else if (m_source->hasAt(m_offset, "false"))
        addToken(Type::Boolean, m_offset + 5);
    else if (m_source->hasAt(m_offset, "null"))
        addToken(Type::Null, m_offset + 4);
    else
        failExpecting(tr("a list, an object, quoted text or a number"));
}

void JsonTree::addToken(Type type, qsizetype end)
{
    m_tokens.push_back({type, false, static_cast<quint32>(m_offset), static_cast<quint32>(end),
                        static_cast<quint32>(m_tokens.size() + 1)});
    m_offset = end;
}

} // namespace tilecade
