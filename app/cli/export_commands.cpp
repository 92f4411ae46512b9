#include "cli/commands.h"

#include "contract/level_check.h"
#include "render/level_picture.h"
#include "schema/pack_writer.h"
#include "share/card_picture.h"
#include "sharing/card_format.h"
#include "sharing/code_format.h"
#include "sharing/maker_runs.h"
#include "sharing/pack_formats.h"
#include "solver/analysis.h"

namespace tilecade {
namespace {

/// The level that --level names, or else all, with the run of --inputs.
SharedPack chosenLevels(const Invocation& call, const OpenedPack& read)
{
    SharedPack pack = read.shared();
    const std::optional<int> index = call.levelIndex(pack.levels);
    if (call.has("inputs")) {
        const std::optional<Replay> win = cutAtWin(call.run(pack.levels, index.value_or(0)));
        if (!win)
            throw CommandError(ExitStatus::Negative,
                               call.aboutLevel(index.value_or(0), Commands::tr("--inputs does not win it")));
        pack.runs.insert(index.value_or(0), *win);
    }
    return index ? pack.only(*index) : pack;
}

QImage cardOf(const SharedPack& pack, const QString& name)
{
    constexpr std::chrono::seconds timeForRating{8};
    std::optional<RatedRoute> route;
    if (pack.levels.size() == 1) {
        route = analyzeLevel(pack.levels.first(),
                             {.budget = {QDeadlineTimer(timeForRating)}, .questions = Question::Gentlest})
                    .gentlest;
    }
    ThemeLibrary themes;
    return renderCard(pack, 0, name, route ? std::optional(route->difficulty) : std::nullopt, themes);
}

} // namespace

CommandOutcome Commands::convert(const Invocation& call)
{
    const SymbolMap map = call.symbolMap();
    ReadPack pack = call.readLevels();
    pack.levels = SymbolMapping{map, map}.appliedTo(pack.levels);
    const QString output = call.file(1);
    call.refuseToOverwriteForeign(pack, output);
    for (int index = 0; index < pack.levels.size(); ++index) {
        for (const Problem& problem : checkLevel(pack.levels[index]) + pack.notes[index])
            printError(call.aboutLevel(index, describe(problem)));
    }
    writeOutput(output, writePack(pack.levels, pack.header));
    return {};
}

CommandOutcome Commands::render(const Invocation& call)
{
    const QString output = call.required("output").last();
    const SharedPack pack = call.readLevels().shared();
    const SharedPack one = pack.only(call.levelIndex(pack.levels).value_or(0));
    ThemeLibrary themes;
    themes.setStyle(call.has("classic") ? ArtStyle::Classic : ArtStyle::Illustrated);
    const Result<QByteArray> png = CardFormat::encode(renderLevel(one.levels.first(), themes), one);
    if (!png)
        throw CommandError(ExitStatus::Negative, png.error());
    writeOutput(output, *png);
    return {};
}

CommandOutcome Commands::code(const Invocation& call)
{
    const Result<QByteArray> code = CodeFormat::encode(chosenLevels(call, call.readLevels()));
    if (!code)
        throw CommandError(ExitStatus::Negative, code.error());
    printBytes(*code + '\n');
    return {};
}

CommandOutcome Commands::exportLevels(const Invocation& call)
{
    ExportRequest request{{}, call.required("output").last()};
    if (!formatForPath(request.path))
        throw CommandError(ExitStatus::BadInput, exportPack(request).error());
    const OpenedPack read = call.readLevels();
    call.refuseToOverwriteForeign({{}, {}, SourceForm::Foreign}, request.path);
    request.pack = chosenLevels(call, read);
    if (dynamic_cast<const CardFormat*>(formatForPath(request.path)))
        request.picture = cardOf(request.pack, QFileInfo(request.path).completeBaseName());
    const Result<QStringList> notes = exportPack(request);
    if (!notes)
        throw CommandError(ExitStatus::Negative, notes.error());
    for (const QString& note : *notes)
        printError(note);
    return {};
}

} // namespace tilecade
