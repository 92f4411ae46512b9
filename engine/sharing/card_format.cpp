#include "sharing/card_format.h"

#include "schema/limits.h"
#include "sharing/code_format.h"
#include "sharing/compression.h"

#include <QBuffer>
#include <QtEndian>

// The chunks are walked here because QImageReader unpacks every text chunk, and libpng drops a long one in
// silence.

namespace tilecade {
namespace {

constexpr QByteArrayView pngSignature = "\x89PNG\r\n\x1a\n";
/// With the zero that ends it.
constexpr QByteArrayView cardKeyword("Tilecade", 9);
constexpr qsizetype pngWord = 4;
/// A chunk is its length, its type, its data and a checksum.
constexpr qsizetype chunkOverhead = 3 * pngWord;
constexpr qsizetype afterPngHeader = pngSignature.size() + chunkOverhead + 13;

QByteArray bigEndianWord(quint32 value)
{
    QByteArray bytes(pngWord, 0);
    qToBigEndian(value, bytes.data());
    return bytes;
}

} // namespace

Result<QByteArray> CardFormat::encode(const QImage& picture, const SharedPack& pack)
{
    const Result<QByteArray> code = CodeFormat::encode(pack);
    if (!code)
        return code;
    QBuffer png;
    if (!picture.save(&png, "PNG"))
        return Failure{tr("there is not enough memory for the picture")};
    const QByteArray chunk = "tEXt" + cardKeyword.toByteArray() + *code;
    return png.buffer().insert(afterPngHeader, bigEndianWord(static_cast<quint32>(chunk.size() - pngWord)) +
                                                   chunk + bigEndianWord(crc32Of(chunk)));
}

bool CardFormat::supports(const QByteArray& bytes) const
{
    return bytes.startsWith(pngSignature) || bytes.startsWith("\xff\xd8\xff") || bytes.startsWith("GIF89a") ||
           bytes.startsWith("GIF87a") || (bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP");
}

/// `data` begins after the keyword. A program that saves the picture again may compress the text.
QByteArray CardFormat::textOf(QByteArrayView type, QByteArrayView data)
{
    const bool isCompressed = type == "zTXt" || (type == "iTXt" && data.startsWith('\1'));
    if (!isCompressed)
        return data.toByteArray();
    qsizetype start = 1;
    if (type == "iTXt") // Two flags, a language and a translated keyword.
        start = data.indexOf('\0', data.indexOf('\0', 2) + 1) + 1;
    const Unpacked text = unpackZlib(data.sliced(std::min(start, data.size())), limits::fileBytes);
    if (const auto* failure = std::get_if<UnpackFailure>(&text)) {
        throw FormatError(*failure == UnpackFailure::TooLarge
                              ? tr("the picture's text unpacks to more than the limit of 64 MiB")
                              : tr("the picture is damaged or cut short"));
    }
    return std::get<QByteArray>(text);
}

OpenedPack CardFormat::read(const QByteArray& bytes, const QDir& /*folder*/) const
{
    std::optional<QByteArray> code;
    QByteArrayView rest = QByteArrayView(bytes).sliced(std::min(bytes.size(), pngSignature.size()));
    for (bool isOver = !bytes.startsWith(pngSignature); !isOver;) {
        const qint64 length = rest.size() < chunkOverhead ? 0 : qFromBigEndian<quint32>(rest.data());
        if (length + chunkOverhead > rest.size())
            throw FormatError(tr("the picture is damaged or cut short"));
        const QByteArrayView type = rest.sliced(pngWord, pngWord);
        const QByteArrayView data = rest.sliced(2 * pngWord, length);
        if (!code && type.endsWith("Xt") && data.startsWith(cardKeyword))
            code = textOf(type, data.sliced(cardKeyword.size()));
        isOver = type == "IEND";
        rest = rest.sliced(length + chunkOverhead);
    }
    if (!code) {
        throw FormatError(tr("this picture has no level in it. Some sites strip it from a card: ask for the "
                             "picture as a file, or for the code"));
    }
    return CodeFormat::decode(*code);
}

Export CardFormat::write(const ExportRequest& request) const
{
    const Result<QByteArray> png = encode(request.picture, request.pack);
    if (!png)
        throw FormatError(png.error());
    return {{{request.path, *png}}};
}

} // namespace tilecade
