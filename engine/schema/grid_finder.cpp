#include "schema/grid_finder.h"

#include "schema/limits.h"
#include "schema/string_run.h"
#include "schema/text_escapes.h"
#include "schema/text_tokens.h"

#include <QRegularExpression>

#include <algorithm>
#include <functional>
#include <span>

namespace tilecade {
namespace {

using TokenKind = TextToken::Kind;

/// Code in a string in a comment is as deep as anyone hides a level.
constexpr int deepestScan = 2;

QString withoutIndent(QStringView text, qsizetype most)
{
    QList<QStringView> lines = text.split(u'\n');
    for (const QStringView line : lines) {
        if (const QStringView content = line.trimmed(); !content.isEmpty())
            most = std::min<qsizetype>(most, content.begin() - line.begin());
    }
    QString result;
    for (const QStringView line : lines)
        result.append(line.mid(most)).append(u'\n');
    return result.chopped(1);
}

bool hasQuotedText(const QString& text)
{
    static const QRegularExpression quote(R"((?:^\h*+|[=(\[{,:] ?)["'`]|["'`][;,)\]]*$)",
                                          QRegularExpression::MultilineOption);
    return text.contains(quote);
}

class GridFinder {
    Q_DECLARE_TR_FUNCTIONS(GridFinder)

public:
    GridFinder(QString text, int depth) : m_text(std::move(text)), m_depth(depth) {}

    QList<FoundGrid> find()
    {
        while (const std::optional<TextToken> token = nextToken(m_text, m_offset)) {
            passCode(token->begin);
            take(*token);
            if (m_levelCount > limits::levels) // The file will be refused.
                break;
        }
        passCode(m_text.size());
        endRun();
        std::ranges::stable_sort(m_grids, {}, &FoundGrid::line); // A run ends after the comments in it.
        return m_grids;
    }

private:
    struct OpenBrace {
        qsizetype offset;
        qsizetype line;
        /// If it has the key "rows": how many grids were found before that.
        std::optional<qsizetype> rowsIndex = std::nullopt;
    };

    void skipTo(qsizetype offset)
    {
        m_line += QStringView(m_text).sliced(m_offset, offset - m_offset).count(u'\n');
        m_offset = offset;
    }

    void passCode(qsizetype end)
    {
        for (const QChar character : QStringView(m_text).sliced(m_offset, end - m_offset)) {
            if (!character.isSpace())
                m_code.append(character);
        }
        skipTo(end);
    }

    void take(const TextToken& token)
    {
        static const QRegularExpression hashComment(R"(\A(?:\h*+#(?: .*+)?(?:\n|\z))++\z)");
        const bool isLoose = token.kind == TokenKind::LooseLines;
        if (token.kind == TokenKind::Comment || (isLoose && token.text.contains(hashComment)))
            takeComment(token);
        else if (token.begin == m_closingBacktick && !token.text.contains(u'\n'))
            passCode(token.textBegin);
        else if (token.kind == TokenKind::String && !token.text.contains(u'\n'))
            takeString(token);
        else if (isLoose || token.kind == TokenKind::String || token.kind == TokenKind::Block)
            takeLines(token);
        else
            takePunctuation(token);
    }

    void takePunctuation(const TextToken& token)
    {
        if (token.kind == TokenKind::OpeningBrace)
            m_braces.append({token.begin, m_line});
        if (token.kind == TokenKind::RowsKey && !m_braces.isEmpty()) {
            endRun();
            m_braces.last().rowsIndex = m_grids.size();
        }
        passCode(token.end);
        if (token.kind == TokenKind::ClosingBrace && !m_braces.isEmpty())
            takeObject(m_braces.takeLast());
    }

    /// An object with "rows" is read as in a pack, so that it keeps its game, name and options.
    void takeObject(const OpenBrace& brace)
    {
        if (!brace.rowsIndex || brace.offset < m_lastObject)
            return;
        m_lastObject = brace.offset;
        endRun();
        const auto rows = std::find_if_not(m_grids.begin() + *brace.rowsIndex, m_grids.end(),
                                           std::mem_fn(&FoundGrid::isInComment));
        try {
            const SourceText object(
                QStringView(m_text).sliced(brace.offset, m_offset - brace.offset).toUtf8());
            const ReadLevel read = readLevel(JsonTree(object, 0).root());
            if (rows != m_grids.end())
                *rows = {rows->line, GridShape::Level, read};
            else if (read.level.properties.value(u"game").isString())
                m_grids.append({brace.line, GridShape::Level, read});
        } catch (const ReadError& error) {
            if (rows != m_grids.end())
                rows->read.notes.append(
                    {Severity::Warning, tr("Only the rows were read: %1").arg(error.cause)});
        }
    }

    void takeComment(const TextToken& token)
    {
        static const QRegularExpression marks(R"(^\h*+(?://+|--|#(?: |$|(?=\h*+["'\[\]]))|\* ))",
                                              QRegularExpression::MultilineOption);
        if (token.text.contains(u'\n') || token.text.contains(u',')) {
            for (FoundGrid& grid : findWithin(token.text.toString().remove(marks))) {
                grid.line += m_line;
                grid.isInComment = true;
                if (grid.shape == GridShape::Level) // Comments are full of rules and banners.
                    m_grids.append(grid);
            }
        }
        skipTo(token.end);
    }

    void takeString(const TextToken& token)
    {
        // As in 'row'.split(''), which leaves the run going.
        if (token.text.isEmpty() && m_code.endsWith(u'(') &&
            QStringView(m_text).sliced(token.end).startsWith(u')')) {
            passCode(token.end);
            return;
        }
        QuotedText string{withoutEscapes(token.text.toString()), m_line, std::exchange(m_code, {})};
        if (const std::optional<StringRun> finished = m_run.append(std::move(string)))
            takeRun(*finished);
        skipTo(token.end);
    }

    void endRun() { takeRun(m_run.finish(m_code)); }

    void takeRun(const StringRun& run)
    {
        for (const RunPart& part : run.parts()) {
            const qsizetype before = m_grids.size();
            if (!add(part) && hasQuotedText(part.text)) {
                m_grids += findWithin(part.text);
                for (FoundGrid& grid : std::span(m_grids).subspan(before))
                    grid.line = part.line;
            }
        }
    }

    void takeLines(const TextToken& token)
    {
        QString text =
            token.kind == TokenKind::String ? withoutEscapes(token.text.toString()) : token.text.toString();
        const QStringView lastLine = token.text.sliced(token.text.lastIndexOf(u'\n') + 1);
        const bool isBacktickString = token.kind == TokenKind::String && m_text[token.begin] == u'`';
        if (token.kind == TokenKind::LooseLines)
            text = u'\n' + withoutIndent(text, text.size());
        else if (!isBacktickString && lastLine.trimmed().isEmpty()) // The closing mark shows the indentation.
            text = withoutIndent(text, lastLine.size());

        // The grid under a block's title is found next, as loose lines.
        const bool hasTitle = token.kind == TokenKind::Block && isWords(text.trimmed().section(u'\n', 0, 0));
        const GridShape least =
            token.kind == TokenKind::LooseLines ? GridShape::Level : GridShape::WithoutStart;
        if (hasTitle || hasQuotedText(text) || shapeOf(text) < least) {
            if (token.kind == TokenKind::String && !isBacktickString)
                noteUnclosedRow(text.section(u'\n', 0, 0));
            passCode(token.kind == TokenKind::LooseLines ? token.end : token.textBegin);
            if (isBacktickString)
                m_closingBacktick = token.end - 1;
            return;
        }
        endRun();
        add({.text = text,
             .line = m_line + (token.text.startsWith(u'\n') ? 1 : 0),
             .lead = std::exchange(m_code, {}),
             .isPlan = true});
        skipTo(token.end);
    }

    /// What is left of its level may be too little to be found.
    void noteUnclosedRow(const QString& row)
    {
        static const QRegularExpression cells(R"(@|(.)\1\1)");
        if ((m_code.endsWith(u',') || m_code.endsWith(u'[')) && row.contains(cells) && !isWords(row)) {
            m_grids.append({.line = m_line,
                            .shape = GridShape::WithoutStart,
                            .obstacle = JsonTree::tr("this text has no closing quote")});
        }
    }

    bool add(const RunPart& part)
    {
        static const QRegularExpression nextItem(R"(^,?[\])}]*,[\[({]*$)");
        static const QRegularExpression nextWithoutComma(R"(^,?\]\[$)");
        static const QRegularExpression placeholder(R"(\$\{\w)");
        const GridShape shape =
            part.isPlan && hasQuotedText(part.text) ? GridShape::None : shapeOf(part.text);
        const bool followsGrid = std::exchange(m_followsGrid, shape != GridShape::None);
        if (shape == GridShape::None)
            return false;
        m_levelCount += shape == GridShape::Level ? 1 : 0;
        FoundGrid grid{part.line, shape};
        try {
            if (part.text.contains(placeholder))
                throw ReadError(0, JsonNode::needsCodeRun());
            const SymbolGrid::Row cells = SymbolGrid::rowFromString(part.text);
            grid.read = part.isPlan ? readPlan(cells) : readRows(cells + SymbolGrid::Row{U'\n'});
        } catch (const ReadError& error) {
            grid.obstacle = error.cause;
        }
        const bool lacksComma = followsGrid && part.lead.contains(nextWithoutComma);
        grid.continuesList = lacksComma || (followsGrid && part.lead.contains(nextItem));
        if (lacksComma)
            grid.read.notes.prepend(missingCommaNote());
        if (part.isCutOff) {
            grid.read.notes.append(
                {Severity::Warning, tr("The list of this level's rows is not closed, or holds "
                                       "more than text in quotes, so rows may be missing")});
        }
        m_grids.append(grid);
        return true;
    }

    QList<FoundGrid> findWithin(const QString& text) const
    {
        return m_depth < deepestScan && text.isValidUtf16() ? GridFinder(text, m_depth + 1).find()
                                                            : QList<FoundGrid>();
    }

    QString m_text;
    int m_depth;
    qsizetype m_offset = 0;
    qsizetype m_line = 0;
    /// Since the last string, without spaces and comments.
    QString m_code;
    StringRun m_run;
    QList<OpenBrace> m_braces;
    qsizetype m_lastObject = 0;
    /// It ends a string that was no grid, unless that string began with a stray backtick and this one opens a
    /// plan.
    qsizetype m_closingBacktick = -1;
    bool m_followsGrid = false;
    int m_levelCount = 0;
    QList<FoundGrid> m_grids;
};

} // namespace

QList<FoundGrid> findGrids(const QString& text)
{
    const QString plain = withoutMarkup(text);
    return GridFinder(plain.isValidUtf16() ? plain : text, 0).find();
}

} // namespace tilecade
