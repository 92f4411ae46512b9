#include "schema/json_text.h"
#include "schema/json_tree.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <cctype>
#include <map>

namespace tilecade {
namespace {

/// Where a backtick string has a ${ that no backslash takes away, or -1.
qsizetype placeholderIn(QByteArrayView spelling)
{
    for (qsizetype i = 0; i + 1 < spelling.size(); i += spelling[i] == '\\' ? 2 : 1) {
        if (spelling[i] == '$' && spelling[i + 1] == '{')
            return i;
    }
    return -1;
}

void appendJoiningSurrogates(SymbolGrid::Row& row, char32_t unit)
{
    if (QChar::isLowSurrogate(unit) && !row.isEmpty() && QChar::isHighSurrogate(row.last()))
        unit = QChar::surrogateToUcs4(static_cast<char16_t>(row.takeLast()), static_cast<char16_t>(unit));
    row.append(unit);
}

} // namespace

QByteArrayView JsonNode::spelling() const
{
    return QByteArrayView(m_tree->m_source->bytes()).sliced(token().begin, token().end - token().begin);
}

std::vector<JsonNode> JsonNode::items() const
{
    std::vector<JsonNode> children;
    for (quint32 child = m_index + 1; child < token().nextSibling;
         child = m_tree->m_tokens[child].nextSibling)
        children.emplace_back(*m_tree, child);
    return children;
}

std::vector<std::pair<JsonNode, JsonNode>> JsonNode::members() const
{
    std::vector<std::pair<JsonNode, JsonNode>> pairs;
    if (type() == Type::Object) {
        const std::vector<JsonNode> children = items();
        for (size_t i = 0; i < children.size(); i += 2)
            pairs.emplace_back(children[i], children[i + 1]);
    }
    return pairs;
}

std::optional<JsonNode> JsonNode::member(QStringView key) const
{
    std::optional<JsonNode> found;
    for (const auto& [name, value] : members()) {
        if (name.text() == key)
            found = value;
    }
    return found;
}

char32_t JsonNode::takeEscape(qsizetype& offset) const
{
    const SourceText& source = *m_tree->m_source;
    const qsizetype start = offset;
    const char letter = source.at(offset + 1);
    offset += 2;
    constexpr std::string_view letters = "\"'`\\/$bfnrt";
    constexpr std::string_view meanings = "\"'`\\/$\b\f\n\r\t";
    if (const size_t index = letters.find(letter); index != std::string_view::npos)
        return static_cast<uchar>(meanings[index]);

    const qsizetype length = letter == 'u' ? 4 : 2;
    const QByteArray digits = source.bytes().mid(offset, length);
    const bool isHex =
        std::ranges::all_of(digits, [](char c) { return std::isxdigit(static_cast<uchar>(c)); });
    if ((letter != 'u' && letter != 'x') || digits.size() != length || !isHex)
        throw ReadError(start, tr(R"(this is not a valid escape; write \\ for a backslash)"));
    offset += length;
    return digits.toUInt(nullptr, 16);
}

SymbolGrid::Row JsonNode::characters(QList<qsizetype>* tabs) const
{
    const SourceText& source = *m_tree->m_source;
    const qsizetype quote = isText() ? 1 : 0;
    const qsizetype end = token().end - quote;
    if (const qsizetype code = type() == Type::Template ? placeholderIn(spelling()) : -1; code >= 0)
        throw ReadError(offset() + code, needsCodeRun());
    SymbolGrid::Row row;
    for (qsizetype offset = token().begin + quote; offset < end;) {
        const char* bytes = source.bytes().constData();
        const qsizetype escape = std::find(bytes + offset, bytes + end, '\\') - bytes;
        const qsizetype first = row.size();
        row += SymbolGrid::rowFromString(source.text(offset, escape));
        for (qsizetype x = first; tabs && (x = row.indexOf(U'\t', x)) >= 0; row[x] = emptySymbol)
            tabs->append(x);
        offset = escape;
        if (offset < end)
            appendJoiningSurrogates(row, takeEscape(offset));
    }
    return row;
}

QJsonValue JsonNode::toValue() const
{
    switch (type()) {
    case Type::Array: {
        QJsonArray array;
        for (const JsonNode& item : items())
            array.append(item.toValue());
        return array;
    }
    case Type::Object: {
        // QJsonObject inserts in linear time unless the keys come in order.
        std::map<QString, QJsonValue> sorted;
        for (const auto& [key, value] : members())
            sorted[key.text()] = value.toValue();
        QJsonObject object;
        for (const auto& [key, value] : sorted)
            object.insert(key, value);
        return object;
    }
    case Type::Number: {
        bool isInteger = false;
        const qint64 integer = spelling().toLongLong(&isInteger);
        return isInteger ? QJsonValue(integer) : QJsonValue(spelling().toDouble());
    }
    case Type::Boolean: return spelling().startsWith('t');
    case Type::Null: return QJsonValue::Null;
    default: return text();
    }
}

QByteArray JsonNode::toJson() const
{
    QByteArrayList parts;
    switch (type()) {
    case Type::Array:
        for (const JsonNode& item : items())
            parts.append(item.toJson());
        return '[' + parts.join(", ") + ']';
    case Type::Object:
        for (const auto& [key, value] : members())
            parts.append(key.toJson() + ": " + value.toJson());
        return '{' + parts.join(", ") + '}';
    case Type::String:
    case Type::Template:
    case Type::Name: return jsonText(text());
    default: return spelling().toByteArray();
    }
}

} // namespace tilecade
