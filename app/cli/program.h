#pragma once

namespace tilecade {

/// The whole program, with every game that is registered by now. Returns its exit status.
int runProgram(int argc, char** argv);

} // namespace tilecade
