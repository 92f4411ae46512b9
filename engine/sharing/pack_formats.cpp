#include "sharing/pack_formats.h"

#include "contract/pack_reader.h"
#include "schema/file_io.h"
#include "schema/limits.h"
#include "sharing/card_format.h"
#include "sharing/code_format.h"
#include "sharing/page_format.h"
#include "sharing/tmj_format.h"
#include "sharing/tmx_format.h"

#include <QStringDecoder>

namespace tilecade {
namespace {

/// The code is last, since any text may hold one.
std::array<const PackFormat*, 5> allFormats()
{
    static const CardFormat card;
    static const PageFormat page;
    static const TmxFormat tmx;
    static const TmjFormat tmj;
    static const CodeFormat code;
    return {&card, &page, &tmx, &tmj, &code};
}

const PackFormat* formatOf(const QByteArray& bytes)
{
    const auto formats = allFormats();
    const auto found =
        std::ranges::find_if(formats, [&](const auto* format) { return format->supports(bytes); });
    return found == formats.end() ? nullptr : *found;
}

} // namespace

Result<OpenedPack> openPack(const QByteArray& bytes, const QString& name, const QDir& folder)
{
    const PackFormat* format = bytes.size() <= limits::fileBytes ? formatOf(bytes) : nullptr;
    if (!format || format->mayResemblePack(bytes)) {
        const Result<ReadPack> pack = readPack(bytes, name);
        if (pack && (!format || pack->form == SourceForm::Native))
            return OpenedPack{*pack};
        if (!format)
            return Failure{pack.error()};
    }
    try {
        OpenedPack pack = format->read(bytes, folder);
        pack.form = SourceForm::Foreign;
        return pack;
    } catch (const FormatError& error) {
        return Failure{name + ": " + error.cause};
    }
}

Result<OpenedPack> openPackFile(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return Failure{bytes.error()};
    return openPack(*bytes, QDir::toNativeSeparators(path), QFileInfo(path).dir());
}

bool isPacked(const QByteArray& bytes)
{
    return formatOf(bytes) != nullptr;
}

QString levelFilePatterns()
{
    QStringList suffixes{"json", "js"};
    for (const PackFormat* format : allFormats())
        suffixes += format->suffixes();
    return "*." + suffixes.join(u" *.");
}

const PackFormat* formatForPath(const QString& path)
{
    for (const PackFormat* format : allFormats()) {
        if (format->suffixes().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
            return format;
    }
    return nullptr;
}

Result<QStringList> exportPack(const ExportRequest& request)
{
    const PackFormat* format = formatForPath(request.path);
    if (!format) {
        return Failure{
            QCoreApplication::translate("PackFormats", "%1 must end in .html, .png, .tmx, .tmj or .txt")
                .arg(QDir::toNativeSeparators(request.path))};
    }
    try {
        const Export made = format->write(request);
        // Or a map's picture would be left without the map.
        if (const std::optional<QString> obstacle = obstacleToWriting(request.path)) {
            return Failure{QCoreApplication::translate("FileIo", "Cannot write %1: %2")
                               .arg(QDir::toNativeSeparators(request.path), *obstacle)};
        }
        for (const Export::File& file : made.files) {
            if (const Result<> written = writeFile(file.path, file.bytes); !written)
                return Failure{written.error()};
        }
        return made.notes;
    } catch (const FormatError& error) {
        return Failure{error.cause};
    }
}

QByteArray asUtf8(const QByteArray& bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes, u'<');
    return encoding ? QString(QStringDecoder(*encoding).decode(bytes)).toUtf8() : bytes;
}

} // namespace tilecade
