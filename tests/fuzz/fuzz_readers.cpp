#include "contract/level_check.h"
#include "contract/pack_reader.h"
#include "replay/replay_file.h"
#include "schema/pack_writer.h"
#include "sharing/code_format.h"
#include "sharing/compression.h"
#include "sharing/pack_formats.h"

#include <QTemporaryDir>

#include <cstdlib>

using namespace tilecade;

namespace {

/// Any bytes are either refused with a message, or give a pack that survives being written and read again.
void openAndWriteAgain(const QByteArray& bytes)
{
    static const QTemporaryDir empty; // Where a map's tilesets are looked for.
    const Result<OpenedPack> pack = openPack(bytes, "pack", empty.path());
    if (!pack) {
        if (!pack.error().startsWith(isPacked(bytes) ? "pack: " : "pack: line "))
            std::abort();
        return;
    }
    for (const LevelSchema& level : pack->levels)
        checkLevel(level);
    const Result<ReadPack> again = readPack(writePack(pack->levels, pack->header), "again");
    if (!again || again->levels != pack->levels || again->header != pack->header ||
        again->form != SourceForm::Native)
        std::abort();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) // NOLINT(readability-identifier-naming)
{
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    if (const Result<Replay> replay = readReplay(bytes, "replay");
        replay && !readReplay(writeReplay(*replay), "again"))
        std::abort();
    openAndWriteAgain(bytes);
    // Chance never gets past a checksum, so the bytes are also put inside a code.
    if (bytes.startsWith('x'))
        openAndWriteAgain(CodeFormat::wrap(bytes));
    else if (bytes.startsWith('{'))
        openAndWriteAgain(CodeFormat::wrap(packZlib(bytes)));
    return 0;
}
