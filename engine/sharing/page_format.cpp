#include "sharing/page_format.h"

#include "contract/registry.h"
#include "sharing/code_format.h"
#include "sharing/pack_formats.h"
#include "sharing/page_data.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace tilecade {
namespace {

constexpr QByteArrayView pageCodeMark = "<meta name=\"tilecade-code\" content=\"";

/// Joins a module and those that it imports into one script, since a page that is a single file has nowhere
/// to load them from. So no two modules may declare the same name at their top level.
void appendModule(const QString& name, QStringList& done, QString& script)
{
    static const QRegularExpression importLine(R"re(^import \{[^}]*\} from "\./(\w+\.js)";\n)re",
                                               QRegularExpression::MultilineOption);
    static const QRegularExpression exportWord("^export ", QRegularExpression::MultilineOption);
    if (done.contains(name))
        return;
    done.append(name);
    QString source = resourceText("page/" + name);
    for (const QRegularExpressionMatch& import : importLine.globalMatch(source))
        appendModule(import.captured(1), done, script);
    script += source.remove(importLine).remove(exportWord);
}

/// In one pass, so that a level's text is never taken for a placeholder.
QString filledIn(const QString& page, const QHash<QString, QString>& values)
{
    static const QRegularExpression placeholder(R"(\{\{|\}\})");
    QString filled;
    bool isName = false;
    for (const QString& part : page.split(placeholder)) {
        filled += isName ? values[part] : part;
        isName = !isName;
    }
    return filled;
}

} // namespace

bool PageFormat::canPlay(const LevelSchema& level)
{
    const GameKind* kind = findKind(level);
    return kind && kind->id == LevelSchema().game();
}

bool PageFormat::supports(const QByteArray& bytes) const
{
    return asUtf8(bytes.left(4096)).contains(pageCodeMark);
}

OpenedPack PageFormat::read(const QByteArray& bytes, const QDir& /*folder*/) const
{
    const QByteArray text = asUtf8(bytes);
    const qsizetype start = text.indexOf(pageCodeMark) + pageCodeMark.size();
    return CodeFormat::decode(text.mid(start, text.indexOf('"', start) - start));
}

SharedPack PageFormat::playablePart(const SharedPack& pack, QStringList& notes)
{
    constexpr int mostNamed = 30;
    SharedPack playable{{}, pack.header};
    QStringList others;
    for (int index = 0; index < pack.levels.size(); ++index) {
        const LevelSchema& level = pack.levels[index];
        if (!canPlay(level)) {
            const GameKind* kind = findKind(level);
            others.append(tr("%1 (%2)").arg(level.title(index).left(80),
                                            kind ? kind->name.text() : level.game().left(40)));
            continue;
        }
        if (pack.runs.contains(index))
            playable.runs.insert(static_cast<int>(playable.levels.size()), pack.runs[index]);
        playable.levels.append(level);
    }
    const QString names = others.mid(0, mostNamed).join(u", ") + (others.size() > mostNamed ? ", …" : "");
    if (playable.levels.isEmpty())
        throw FormatError(
            tr("A page plays only the platformer, and there is no level of it here: %1").arg(names));
    if (!others.isEmpty())
        notes.append(tr("A page plays only the platformer. Left out: %1").arg(names));
    return playable;
}

Export PageFormat::write(const ExportRequest& request) const
{
    Export page;
    const SharedPack pack = playablePart(request.pack, page.notes);
    const QString title = pack.title().isEmpty() ? QFileInfo(request.path).completeBaseName() : pack.title();
    QStringList modules;
    QString script;
    appendModule("main.js", modules, script);
    // No tag can begin in the data, and JSON has a < only inside strings.
    const QByteArray data =
        QJsonDocument(pageDataOf(pack, title)).toJson(QJsonDocument::Compact).replace('<', "\\u003c");
    const QByteArray html =
        filledIn(resourceText("page/page.html"), {{"title", title.toHtmlEscaped()},
                                                  {"code", QString::fromLatin1(CodeFormat::codeOf(pack))},
                                                  {"style", resourceText("page/page.css")},
                                                  {"data", QString::fromUtf8(data)},
                                                  {"script", script}})
            .toUtf8();
    if (html.size() > usualMostBytes)
        page.notes.append(tr("With so many levels the page takes %1 kB.").arg(html.size() / 1000));
    page.files.append({request.path, html});
    return page;
}

} // namespace tilecade
