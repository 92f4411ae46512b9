#include "cli/commands.h"

#include "contract/level_check.h"
#include "render/level_picture.h"
#include "schema/pack_writer.h"

#include <QBuffer>

namespace tilecade {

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
    writeOutput(output, writePack(pack.levels));
    return {};
}

CommandOutcome Commands::render(const Invocation& call)
{
    const QString output = call.required("output").last();
    const Pack pack = call.readLevels().levels;
    ThemeLibrary themes;
    themes.setStyle(call.has("classic") ? ArtStyle::Classic : ArtStyle::Illustrated);
    QBuffer png;
    if (!renderLevel(pack[call.levelIndex(pack).value_or(0)], themes).save(&png, "PNG"))
        throw CommandError(ExitStatus::Negative, tr("there is not enough memory for the picture"));
    writeOutput(output, png.data());
    return {};
}

} // namespace tilecade
