#include "schema/source_text.h"

#include <QStringDecoder>

#include <algorithm>
#include <array>
#include <bit>

namespace tilecade {
namespace {

QStringConverter::Encoding detectEncoding(const QByteArray& bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    // Level files start with ASCII, so UTF-16 without a mark has a zero in every second byte.
    if (bytes.size() >= 4 && bytes.size() % 2 == 0) {
        if (bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0)
            return QStringConverter::Utf16LE;
        if (bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 && bytes[3] != 0)
            return QStringConverter::Utf16BE;
    }
    return QStringConverter::Utf8;
}

bool continuesCharacter(char byte)
{
    return (static_cast<uchar>(byte) & 0xc0) == 0x80;
}

} // namespace

SourceText::SourceText(const QByteArray& fileBytes) : m_bytes(fileBytes)
{
    if (const auto encoding = detectEncoding(fileBytes); encoding != QStringConverter::Utf8)
        m_bytes = QString(QStringDecoder(encoding).decode(fileBytes)).toUtf8();
    if (m_bytes.startsWith("\xef\xbb\xbf"))
        m_bytes.remove(0, 3);
    if (m_bytes.contains('\r'))
        m_bytes.replace("\r\n", "\n").replace('\r', '\n');
    m_wasFenced = m_bytes.startsWith("```") && m_bytes.trimmed().endsWith("\n```");
    if (m_wasFenced)
        m_bytes = m_bytes.first(m_bytes.lastIndexOf("```")).sliced(m_bytes.indexOf('\n') + 1);
}

bool SourceText::hasAt(qsizetype offset, QByteArrayView word) const
{
    return offset <= size() && QByteArrayView(m_bytes).sliced(offset).startsWith(word);
}

char32_t SourceText::takeCharacter(qsizetype& offset) const
{
    const auto lead = static_cast<uchar>(at(offset));
    if (lead < 0x80) {
        ++offset;
        return lead;
    }
    const int length = std::countl_one(lead);
    bool valid = length >= 2 && length <= 4;
    char32_t character = lead & (0xffU >> length);
    for (int i = 1; valid && i < length; ++i) {
        valid = continuesCharacter(at(offset + i));
        character = character << 6 | (static_cast<uchar>(at(offset + i)) & 0x3fU);
    }
    constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
    if (!valid || character < smallest.at(length) || character > 0x10ffff || QChar::isSurrogate(character))
        throw ReadError(offset, tr("this is not UTF-8 or UTF-16 text; save the file as UTF-8"));
    offset += length;
    return character;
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
    const auto column = line.size() - std::count_if(line.begin(), line.end(), continuesCharacter) + 1;
    return tr("%1: line %2, column %3: %4")
        .arg(name, QString::number(before.count('\n') + (m_wasFenced ? 2 : 1)), QString::number(column),
             error.cause);
}

} // namespace tilecade
