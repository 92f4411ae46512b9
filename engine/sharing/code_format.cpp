#include "sharing/code_format.h"

#include "contract/pack_reader.h"
#include "schema/limits.h"
#include "schema/pack_writer.h"
#include "sharing/compression.h"
#include "sharing/maker_runs.h"
#include "sharing/pack_formats.h"

#include <QJsonDocument>

#include <algorithm>

namespace tilecade {
namespace {

constexpr QByteArrayView codePrefix = "TileCode";
constexpr int codeVersion = 1;
constexpr int checksumDigits = 8;
constexpr int mostCodes = 100;

bool isAsciiDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// A code has nothing else, so this undoes line breaks, quoting and markup.
QByteArray lettersAndDigitsOf(const QByteArray& text)
{
    return asUtf8(text).removeIf(
        [](char c) { return !isAsciiDigit(c) && (c < 'a' || c > 'z') && (c < 'A' || c > 'Z'); });
}

qint64 takeNumber(QByteArrayView& rest)
{
    const qsizetype digits = std::ranges::find_if_not(rest, isAsciiDigit) - rest.begin();
    return std::exchange(rest, rest.sliced(digits)).first(digits).toLongLong();
}

bool takeLetter(QByteArrayView& rest, char letter)
{
    if (!rest.startsWith(letter))
        return false;
    rest = rest.sliced(1);
    return true;
}

/// Moves to the version of the next code. The word alone, as in a program's source, is none.
bool skipToCode(QByteArrayView& rest)
{
    for (qsizetype at = rest.indexOf(codePrefix); at >= 0; at = rest.indexOf(codePrefix)) {
        rest = rest.sliced(at + codePrefix.size());
        QByteArrayView after = rest;
        if (takeNumber(after) > 0 &&
            (after.isEmpty() || (takeLetter(after, 'n') && (after.isEmpty() || isAsciiDigit(after.front())))))
            return true;
    }
    return false;
}

QByteArray checksumOf(QByteArrayView body)
{
    return QByteArray::number(crc32Of(body), 16).rightJustified(checksumDigits, '0');
}

void appendPack(OpenedPack& all, const OpenedPack& more)
{
    for (const auto& [index, run] : more.runs.asKeyValueRange())
        all.runs.insert(static_cast<int>(all.levels.size()) + index, run);
    if (all.levels.isEmpty())
        all.header = more.header;
    all.levels += more.levels;
    all.notes += more.notes;
    if (all.levels.size() > limits::levels)
        throw FormatError(limits::tooManyLevels());
}

} // namespace

Result<QByteArray> CodeFormat::encode(const SharedPack& pack)
{
    const QJsonObject runs =
        pack.runs.isEmpty() ? QJsonObject() : QJsonObject{{"runs", makerRunsAsJson(pack.runs)}};
    const QByteArray content =
        QJsonDocument(runs).toJson(QJsonDocument::Compact) + '\n' + writePack(pack.levels, pack.header);
    if (content.size() > limits::fileBytes)
        return Failure{limits::fileTooLarge()};
    return wrap(packZlib(content));
}

QByteArray CodeFormat::codeOf(const SharedPack& pack)
{
    const Result<QByteArray> code = encode(pack);
    if (!code)
        throw FormatError(code.error());
    return *code;
}

QByteArray CodeFormat::wrap(const QByteArray& packed)
{
    const QByteArray body = packed.toBase64(QByteArray::OmitTrailingEquals)
                                .replace('Z', "Z0")
                                .replace('+', "Z1")
                                .replace('/', "Z2");
    return codePrefix.toByteArray() + QByteArray::number(codeVersion) + 'n' +
           QByteArray::number(body.size()) + 'z' + body + checksumOf(body);
}

QByteArray CodeFormat::takeCode(QByteArrayView& rest)
{
    if (const qint64 version = takeNumber(rest); version != codeVersion)
        throw FormatError(tr("this code is of version %1, which needs a newer Tilecade").arg(version));
    takeLetter(rest, 'n');
    const qint64 length = takeNumber(rest);
    const QString damaged = tr("the code is damaged: a character is mistyped, or a part is missing");
    if (rest.isEmpty())
        throw FormatError(tr("the code is cut short"));
    if (!takeLetter(rest, 'z'))
        throw FormatError(damaged);
    if (length > rest.size() - checksumDigits) {
        throw FormatError(tr("the code is cut short: at least %1 of its characters are missing")
                              .arg(length - rest.size() + static_cast<quint64>(checksumDigits)));
    }
    const QByteArrayView body = rest.first(length);
    if (rest.sliced(length, checksumDigits) != checksumOf(body))
        throw FormatError(damaged);
    rest = rest.sliced(length + checksumDigits);
    return QByteArray::fromBase64(
        body.toByteArray().replace("Z1", "+").replace("Z2", "/").replace("Z0", "Z"));
}

OpenedPack CodeFormat::readContent(const QByteArray& content)
{
    const qsizetype lineEnd = std::max<qsizetype>(0, content.indexOf('\n'));
    const QJsonDocument extras = QJsonDocument::fromJson(content.first(lineEnd));
    const QString noPack = tr("the code holds no pack of levels");
    if (!extras.isObject())
        throw FormatError(noPack);
    const Result<ReadPack> read = readPack(content.sliced(lineEnd + 1), tr("the pack in the code"));
    if (!read || read->form != SourceForm::Native)
        throw FormatError(read ? noPack : read.error());
    OpenedPack pack{*read};
    addMakerRuns(extras[u"runs"].toArray(), pack);
    return pack;
}

OpenedPack CodeFormat::decode(const QByteArray& text)
{
    const QByteArray letters = lettersAndDigitsOf(text);
    QByteArrayList codes;
    for (QByteArrayView rest = letters; skipToCode(rest);) {
        if (const QByteArray packed = takeCode(rest); !codes.contains(packed)) // A reply may quote it again.
            codes.append(packed);
        if (codes.size() > mostCodes)
            throw FormatError(tr("there are more than 100 codes here"));
    }
    if (codes.isEmpty())
        throw FormatError(tr("there is no level code here"));
    OpenedPack all;
    all.isShared = true;
    qsizetype room = limits::fileBytes;
    for (const QByteArray& packed : std::as_const(codes)) {
        const Unpacked unpacked = unpackZlib(packed, room);
        if (const auto* failure = std::get_if<UnpackFailure>(&unpacked)) {
            throw FormatError(*failure == UnpackFailure::TooLarge
                                  ? tr("the code unpacks to more than the limit of 64 MiB")
                                  : tr("the code holds no pack of levels"));
        }
        room -= std::get<QByteArray>(unpacked).size();
        appendPack(all, readContent(std::get<QByteArray>(unpacked)));
    }
    return all;
}

bool CodeFormat::supports(const QByteArray& bytes) const
{
    const QByteArray letters = lettersAndDigitsOf(bytes);
    QByteArrayView rest = letters;
    return skipToCode(rest);
}

OpenedPack CodeFormat::read(const QByteArray& bytes, const QDir& /*folder*/) const
{
    return decode(bytes);
}

Export CodeFormat::write(const ExportRequest& request) const
{
    return {{{request.path, codeOf(request.pack) + '\n'}}};
}

} // namespace tilecade
