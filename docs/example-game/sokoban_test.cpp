#include "sokoban_art.h"
#include "sokoban_kind.h"

#include <conformance/conformance.h>
#include <contract/registry.h>

int main(int argc, char** argv)
{
    if (const auto registered = tilecade::registerGame(sokoban::kind()); !registered)
        qFatal("%s", qUtf8Printable(registered.error()));
    tilecade::registerArt(sokoban::art());
    return tilecade::runConformanceSuite(argc, argv, {"levels.json"});
}
