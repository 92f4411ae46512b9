#pragma once

#include <QStringList>

namespace tilecade {

/// Tests every registered game against the contract, and returns an exit status. The runs are made on each
/// game's starter level and on its levels in `packFiles`. The arguments are Qt Test's, and each game is a
/// data row with its id. Needs no display.
int runConformanceSuite(int argc, char** argv, const QStringList& packFiles = {});

} // namespace tilecade
