#include "conformance/conformance.h"
#include "conformance/faulty_game.h"
#include "contract/registry.h"

#include <QDir>

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsSet("TILECADE_FAULTY_GAME") &&
        !tilecade::registerGame(tilecade::test::faultyKind()))
        return 2;
    QStringList packs;
    for (const QFileInfo& file : QDir(TILECADE_LEVELS_DIR).entryInfoList({"*.json"}))
        packs.append(file.filePath());
    return tilecade::runConformanceSuite(argc, argv, packs);
}
