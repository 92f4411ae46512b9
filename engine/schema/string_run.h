#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace tilecade {

struct QuotedText {
    QString text;
    qsizetype line;
    /// The code before it, without spaces and comments.
    QString lead;
};

/// Lines of text that may be one grid.
struct RunPart {
    QString text;
    qsizetype line;
    QString lead;
    /// It is one string of several lines, and not a string for each row.
    bool isPlan = false;
    /// Its list goes on with something that is not a string.
    bool isCutOff = false;
};

/// Strings that follow one another: in a list, in a sum, or in statements of one line each.
class StringRun {
public:
    /// Returns the run so far if this string starts another.
    std::optional<StringRun> append(QuotedText string);
    /// Returns the run so far, which this code follows, and starts afresh.
    StringRun finish(const QString& tail);

    QList<RunPart> parts() const;

private:
    /// With the strings that are added together made into one.
    QList<QuotedText> sums() const;

    QList<QuotedText> m_strings;
    QString m_tail;
    bool m_isStatements = false;
};

} // namespace tilecade
