#include "contract/level_check.h"
#include "contract/pack_reader.h"
#include "replay/replay_file.h"
#include "schema/pack_writer.h"

#include <cstdlib>

using namespace tilecade;

// Any bytes are either refused with a message, or give a pack that survives being written and read again.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) // NOLINT(readability-identifier-naming)
{
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    if (const Result<Replay> replay = readReplay(bytes, "replay");
        replay && !readReplay(writeReplay(*replay), "again"))
        std::abort();
    const Result<ReadPack> pack = readPack(bytes, "pack");
    if (!pack) {
        if (!pack.error().startsWith("pack: line "))
            std::abort();
        return 0;
    }
    for (const LevelSchema& level : pack->levels)
        checkLevel(level);
    const Result<ReadPack> again = readPack(writePack(pack->levels), "again");
    if (!again || again->levels != pack->levels || again->form != SourceForm::Native)
        std::abort();
    return 0;
}
