#include "schema/source_text.h"

#include <QStringDecoder>

#include <algorithm>

namespace tilecade {

SourceText::SourceText(const QByteArray& fileBytes)
{
    QStringDecoder decoder(
        QStringConverter::encodingForData(fileBytes, u'[').value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    m_bytes = QString(decoder.decode(fileBytes)).toUtf8();
    m_hasUndecodedBytes = decoder.hasError();
    if (m_bytes.contains('\r'))
        m_bytes.replace("\r\n", "\n").replace('\r', '\n');
    m_wasFenced =
        m_bytes.startsWith("```") && m_bytes.count("```") == 2 && m_bytes.trimmed().endsWith("\n```");
    if (m_wasFenced)
        m_bytes = m_bytes.first(m_bytes.lastIndexOf("```")).sliced(m_bytes.indexOf('\n') + 1);
}

bool SourceText::hasAt(qsizetype offset, QByteArrayView word) const
{
    return offset <= size() && QByteArrayView(m_bytes).sliced(offset).startsWith(word);
}

QString SourceText::text(qsizetype begin, qsizetype end) const
{
    const QByteArrayView part = QByteArrayView(m_bytes).sliced(begin, end - begin);
    if (const qsizetype undecoded = m_hasUndecodedBytes ? part.indexOf("\uFFFD") : -1; undecoded >= 0)
        throw ReadError(begin + undecoded, wrongEncoding());
    // Within a file, U+FEFF is a character like any other.
    return QStringDecoder(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom).decode(part);
}

char32_t SourceText::takeCharacter(qsizetype& offset) const
{
    const qsizetype begin = offset++;
    while ((at(offset) & 0xc0) == 0x80) // The further bytes of this character.
        ++offset;
    return begin < size() ? text(begin, offset).toUcs4().value(0) : 0;
}

qsizetype SourceText::skipBlanks(qsizetype offset, bool* sawComment) const
{
    while (true) {
        const char c = at(offset);
        if (c == ' ' || c == '\n' || c == '\t') {
            ++offset;
        } else if (c == '\xc2' && at(offset + 1) == '\xa0') { // Web pages indent with no-break spaces.
            offset += 2;
        } else if (c == '/' && (at(offset + 1) == '/' || at(offset + 1) == '*')) {
            const bool isBlock = at(offset + 1) == '*';
            const qsizetype end = isBlock ? m_bytes.indexOf("*/", offset + 2) : m_bytes.indexOf('\n', offset);
            if (end < 0 && isBlock)
                throw ReadError(offset, tr("this comment is never closed"));
            offset = end < 0 ? size() : end + (isBlock ? 2 : 1);
            if (sawComment)
                *sawComment = true;
        } else {
            return offset;
        }
    }
}

std::optional<qsizetype> SourceText::endOfString(qsizetype offset) const
{
    const char quote = at(offset);
    for (qsizetype i = offset + 1; i < size(); ++i) {
        const char c = m_bytes[i];
        if (c == quote)
            return i + 1;
        if (c == '\\')
            ++i;
        else if (c == '\n' && quote != '`')
            break;
    }
    return std::nullopt;
}

QString SourceText::describe(const QString& name, const ReadError& error) const
{
    const QByteArrayView before = QByteArrayView(m_bytes).first(std::min(error.offset, size()));
    const QByteArrayView line = before.sliced(before.lastIndexOf('\n') + 1);
    const qsizetype column = QString::fromUtf8(line).toUcs4().size() + 1;
    return tr("%1: line %2, column %3: %4")
        .arg(name, QString::number(before.count('\n') + (m_wasFenced ? 2 : 1)), QString::number(column),
             error.cause);
}

} // namespace tilecade
