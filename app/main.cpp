#include "cli/program.h"

int main(int argc, char** argv)
{
    return tilecade::runProgram(argc, argv);
}
