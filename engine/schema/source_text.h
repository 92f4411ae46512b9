#pragma once

#include <QByteArray>
#include <QCoreApplication>

#include <exception>
#include <optional>

namespace tilecade {

/// Thrown inside the readers, which turn it into a Failure with SourceText::describe().
struct ReadError : std::exception {
    ReadError(qsizetype where, QString why) : offset(where), cause(std::move(why)) {}

    qsizetype offset;
    QString cause;
};

/// A file's text as UTF-8 with \n line ends, whatever it was saved as.
class SourceText {
    Q_DECLARE_TR_FUNCTIONS(SourceText)

public:
    explicit SourceText(const QByteArray& fileBytes);

    /// It came inside a Markdown code fence, as from a chat. The fence is not part of bytes().
    bool wasFenced() const { return m_wasFenced; }
    const QByteArray& bytes() const { return m_bytes; }
    qsizetype size() const { return m_bytes.size(); }
    /// 0 past the end.
    char at(qsizetype offset) const { return offset < size() ? m_bytes[offset] : '\0'; }
    bool hasAt(qsizetype offset, QByteArrayView word) const;

    /// Some of the file did not decode. That is an error only where its text is needed, so not in a comment.
    bool hasUndecodedBytes() const { return m_hasUndecodedBytes; }
    static QString wrongEncoding() { return tr("this is not UTF-8 or UTF-16 text; save the file as UTF-8"); }
    /// Throws if this part did not decode.
    QString text(qsizetype begin, qsizetype end) const;
    /// The character at the offset, which moves past it. Throws if it did not decode.
    char32_t takeCharacter(qsizetype& offset) const;
    /// The offset after any white space and comments. Sets `sawComment` if there was one.
    qsizetype skipBlanks(qsizetype offset, bool* sawComment = nullptr) const;
    /// The offset after the string that opens here, or nothing if it never closes.
    std::optional<qsizetype> endOfString(qsizetype offset) const;

    /// "NAME: line 3, column 7: CAUSE", with the column in characters.
    QString describe(const QString& name, const ReadError& error) const;

private:
    QByteArray m_bytes;
    bool m_wasFenced = false;
    bool m_hasUndecodedBytes = false;
};

constexpr bool isQuote(char c)
{
    return c == '"' || c == '\'' || c == '`';
}

constexpr bool isWordCharacter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '$';
}

} // namespace tilecade
