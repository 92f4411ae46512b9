#include "support/suite.h"

#include <QFileInfo>

#include <map>

namespace tilecade::test {
namespace {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> registered;
    return registered;
}

} // namespace

bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> create)
{
    return suites().emplace(QFileInfo(file).baseName().remove("_test"), std::move(create)).second;
}

int runSuites(QStringList arguments)
{
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite called %s", qPrintable(wanted));
        return 2;
    }
    int failures = 0;
    for (const auto& [name, create] : suites()) {
        if (wanted.isEmpty() || wanted == name)
            failures += QTest::qExec(create().get(), arguments);
    }
    return failures > 0 ? 1 : 0;
}

} // namespace tilecade::test
