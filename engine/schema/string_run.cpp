#include "schema/string_run.h"

#include "schema/grid_shape.h"
#include "schema/limits.h"

#include <QRegularExpression>

#include <algorithm>

namespace tilecade {
namespace {

bool isOneEndedLine(const QString& text)
{
    return !text.isEmpty() && text.indexOf(u'\n') == text.size() - 1;
}

/// A name or a hint may stand in the same list as the rows.
void dropWordsAtEnds(QStringList& rows)
{
    while (rows.size() > 1 && isWords(rows.first()) && rows.first().size() != rows[1].size())
        rows.removeFirst();
    while (rows.size() > 1 && isWords(rows.last()) && rows.last().size() != rows[rows.size() - 2].size())
        rows.removeLast();
}

} // namespace

std::optional<StringRun> StringRun::append(QuotedText string)
{
    // What lists and sums have between two strings, and the next one's prefix.
    static const QRegularExpression separator(R"(^[,;+.&\\-]*+(?:u8|[LRbfru@$])?$)");
    // One that is too long for a level or a list of them is not worth keeping.
    const bool hasRoom = m_strings.size() <= 2 * limits::levels;
    std::optional<StringRun> finished;
    if (m_strings.isEmpty() || (hasRoom && string.lead.contains(separator))) {
        if (m_isStatements) { // The last of them was really the first of a list.
            const QuotedText first = m_strings.takeLast();
            finished = finish(first.lead);
            m_strings.append(first);
        }
    } else if (hasRoom && (m_isStatements || m_strings.size() == 1) &&
               string.line == m_strings.last().line + 1 &&
               string.text.size() == m_strings.last().text.size()) {
        m_isStatements = true;
    } else {
        finished = finish(string.lead);
    }
    m_strings.append(std::move(string));
    return finished;
}

StringRun StringRun::finish(const QString& tail)
{
    m_tail = tail;
    return std::exchange(*this, {});
}

QList<QuotedText> StringRun::sums() const
{
    const bool hasLineEnds =
        std::ranges::any_of(m_strings, [](const QuotedText& string) { return string.text.contains(u'\n'); });
    QList<QuotedText> sums = m_strings.mid(0, 1);
    for (qsizetype i = 1; i < m_strings.size(); ++i) {
        const QuotedText& previous = m_strings[i - 1];
        const QuotedText& string = m_strings[i];
        const bool isSum = !m_isStatements && !string.lead.contains(u',') && !string.lead.contains(u'-');
        const bool isRestOfRow = string.lead == u"+" && string.line == previous.line &&
                                 m_strings.first().line != m_strings.last().line;
        const bool isLastLine = i + 1 == m_strings.size() && !m_tail.startsWith(u':');
        const bool isNextLine = isOneEndedLine(previous.text) && (isOneEndedLine(string.text) || isLastLine);
        if ((isSum && hasLineEnds) || isRestOfRow || isNextLine)
            sums.last().text += string.text;
        else
            sums.append(string);
    }
    return sums;
}

QList<RunPart> StringRun::parts() const
{
    static const QRegularExpression listStart(R"(\[(?:u8|[LRbfru@$])?$)");
    static const QRegularExpression listEnd(R"(^,?\])");
    const auto isPlan = [](const QuotedText& string) { return string.text.contains(u'\n'); };
    const QList<QuotedText> strings = sums();
    QList<RunPart> parts;
    for (auto first = strings.begin(); first != strings.end();) {
        const auto end = isPlan(*first) ? first + 1 : std::find_if(first, strings.end(), isPlan);
        QStringList rows;
        std::transform(first, end, std::back_inserter(rows), [](const QuotedText& row) { return row.text; });
        dropWordsAtEnds(rows);
        const bool isCutOff = rows.size() > 1 && !m_isStatements &&
                              strings.first().lead.contains(listStart) != m_tail.contains(listEnd);
        parts.append({rows.join(u'\n'), first->line, first->lead, isPlan(*first), isCutOff});
        first = end;
    }
    return parts;
}

} // namespace tilecade
