#include "schema/text_tokens.h"

#include <QRegularExpression>

#include <array>

namespace tilecade {
namespace {

using Kind = TextToken::Kind;

// Where two start at the same place, the first wins. Each has one group called "text".
constexpr auto tokenPatterns = std::to_array<std::pair<Kind, const char*>>({
    // Markdown's fence.
    {Kind::Block, R"(^ *+(?:`{3,}+|~~~)[^\n`~]*+(?<text>\n(?:(?! *+(?:```|~~~$)).*+\n)*+ *+)[`~]*+)"},
    {Kind::LooseLines,
     R"(^(?<text>(?:(?![ \t]*+(?://|/\*|-- |~~~$)|.*?(?:[:;,]$|\w: |<[a-z/!]|<<[-~]?[A-Z]{2})"
     R"(|[A-Za-z]([a-z])(?!\g-1)([a-z])(?!\g-1|\g-2)[a-z])))"
     R"([^\n"'`\[\]{}]++(?:\n|\z)){2,}+))"},
    {Kind::Comment, R"((?<![\w*/])/\*(?<text>(?:[^*]++|\*(?!/))*+)(?:\*/|\z))"},
    {Kind::Comment, R"(<!--(?<text>(?:[^-]++|-(?!->))*+)(?:-->|\z))"},
    {Kind::Comment, R"(--\[\[(?<text>(?:[^\]]++|\](?!\]))*+)(?:\]\]|\z))"},
    {Kind::Comment, R"((?<text>((?<![:\w\\])//|(?<!\S)--(?![\w>])|(?<![^\s,])#(?!define|\w+ ?=|\d)))"
                    R"(.*+(?:\n[ \t]*+\g-1.*+)*+))"},
    {Kind::Pattern, R"((?<=[(=,:])(?<text>/(?:\\.|\[[^\]\n]{0,99}\]|[^/\\\n\[]){1,40}+/))"},
    {Kind::RowsKey, R"((?<!\w)(?<text>["']?rows["']?\s*+:)(?=\s*+[\[`]))"},
    {Kind::OpeningBrace, R"((?<text>\{))"},
    {Kind::ClosingBrace, R"((?<text>\}))"},
    // An element of a page, XML's raw text, a here document, and the raw strings of Lua and C++.
    {Kind::Block, R"(<(?<tag>\w++)[^<>]*+>(?<text>(?:[^<]++|<(?![A-Za-z/!]))*+)</\k<tag>>)"},
    {Kind::Block, R"(<!\[CDATA\[(?<text>[^\[\]]*+)\]\]>)"},
    {Kind::Block, R"(<<<?[-~]?["']?(?<end>[A-Z_]++).{0,40}+)"
                  R"((?<text>\n(?:(?![ \t]*+\k<end>\b|.*<<[-~A-Z_]).*+\n)*+[ \t]*+)\k<end>)"},
    {Kind::Block, R"(\[=*+\[(?<text>\n[^\[\]]*+)\]=*+\])"},
    {Kind::Block, R"re(R"\w{0,16}\((?<text>[^"]*\n[^"\n]*)\)\w{0,16}")re"},
    {Kind::String, R"re((?<triple>"""|''')(?<text>(?:[^"']++|(?!\k<triple>)["'])*+)\k<triple>)re"},
    {Kind::String, R"re((?<!\\)"(?<text>(?:[^"\\]++|\\[\s\S])*+)")re"},
    {Kind::String, R"((?<!\\)`(?<text>(?:[^`\\]++|\\[\s\S])*+)`)"},
    {Kind::String, R"((?<!\\|[A-Za-z]{2})'(?<text>(?:[^'\\]++|\\[\s\S])*+)')"},
});

struct Tokenizer {
    Tokenizer()
    {
        QStringList alternatives;
        for (const auto& [kind, text] : tokenPatterns)
            alternatives.append(
                QString(text).replace("<text>", QStringLiteral("<text%1>").arg(alternatives.size())));
        pattern = QRegularExpression(alternatives.join(u'|'), QRegularExpression::MultilineOption);
        const QStringList names = pattern.namedCaptureGroups();
        for (int index = 0; index < alternatives.size(); ++index)
            textGroups.append(static_cast<int>(names.indexOf(QStringLiteral("text%1").arg(index))));
    }

    QRegularExpression pattern;
    QList<int> textGroups;
};

} // namespace

std::optional<TextToken> nextToken(const QString& text, qsizetype offset)
{
    static const Tokenizer tokenizer;
    // The check would go through the whole text for every token.
    const QRegularExpressionMatch match = tokenizer.pattern.match(
        text, offset, QRegularExpression::NormalMatch, QRegularExpression::DontCheckSubjectStringMatchOption);
    for (size_t index = 0; index < tokenPatterns.size(); ++index) {
        const int group = tokenizer.textGroups[static_cast<qsizetype>(index)];
        if (const qsizetype begin = match.capturedStart(group); begin >= 0) {
            return TextToken{tokenPatterns.at(index).first, match.capturedStart(), match.capturedEnd(),
                             QStringView(text).sliced(begin, match.capturedLength(group)), begin};
        }
    }
    return std::nullopt;
}

} // namespace tilecade
