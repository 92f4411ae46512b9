#include "support/suite.h"

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return tilecade::test::runSuites(QCoreApplication::arguments());
}
