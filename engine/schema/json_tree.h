#pragma once

#include "core/symbol_grid.h"
#include "schema/source_text.h"

#include <QJsonValue>

#include <vector>

namespace tilecade {

class JsonNode;

/// One value in JSON or in JavaScript's looser spelling of it, with the position of every part.
/// Nothing is ever evaluated. Throws ReadError.
class JsonTree {
    Q_DECLARE_TR_FUNCTIONS(JsonTree)

public:
    enum class Type : quint8 { Array, Object, String, Template, Name, Number, Boolean, Null };

    /// Parses the value that starts at the offset. The source must outlive the tree.
    JsonTree(const SourceText& source, qsizetype offset);

    /// The text here is `"key":`. It is then read to its end as an object that lacks its braces.
    static bool startsWithKey(const SourceText& source, qsizetype offset);

    JsonNode root() const;
    /// The offset just after the value.
    qsizetype end() const { return m_offset; }
    bool hasComments() const { return m_hasComments; }

private:
    friend class JsonNode;

    // A flat list in reading order keeps a 64 MiB file of tiny values within reason.
    struct Token {
        Type type;
        bool followsMissingComma;
        quint32 begin;
        quint32 end;
        quint32 nextSibling;
    };

    void parseValue(int depth);
    void parseContainer(int depth);
    void parseBareMembers();
    void parseKey();
    void parseString();
    void parseLiteral();
    void addToken(Type type, qsizetype end);
    char peek();
    [[noreturn]] void failExpecting(const QString& expected) const;

    const SourceText* m_source;
    qsizetype m_offset;
    bool m_hasComments = false;
    std::vector<Token> m_tokens;
};

/// A view of one value in a JsonTree.
class JsonNode {
    Q_DECLARE_TR_FUNCTIONS(JsonNode)

public:
    using Type = JsonTree::Type;

    JsonNode(const JsonTree& tree, quint32 index) : m_tree(&tree), m_index(index) {}

    Type type() const { return token().type; }
    bool isText() const { return type() == Type::String || type() == Type::Template; }
    qsizetype offset() const { return token().begin; }
    bool followsMissingComma() const { return token().followsMissingComma; }
    /// The value as the file spells it.
    QByteArrayView spelling() const;

    /// An array's items.
    std::vector<JsonNode> items() const;
    /// An object's keys and values, repeated keys included.
    std::vector<std::pair<JsonNode, JsonNode>> members() const;
    /// The last value with this key, if this is an object that has one.
    std::optional<JsonNode> member(QStringView key) const;

    /// The characters of a text or key. With `tabs`, unescaped tabs become empty cells and are listed there.
    SymbolGrid::Row characters(QList<qsizetype>* tabs = nullptr) const;
    QString text() const { return SymbolGrid::rowToString(characters()); }
    QJsonValue toValue() const;
    /// Strict JSON on one line, with the file's key order and digits.
    QByteArray toJson() const;

    static QString needsCodeRun() { return tr("${...} would have to be run as code, which is never done"); }

private:
    const JsonTree::Token& token() const { return m_tree->m_tokens[m_index]; }
    char32_t takeEscape(qsizetype& offset) const;

    const JsonTree* m_tree;
    quint32 m_index;
};

} // namespace tilecade
