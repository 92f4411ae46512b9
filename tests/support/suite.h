#pragma once

#include <QTest>

#include <functional>
#include <memory>

namespace tilecade::test {

bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> create);

/// Runs the suite that the first argument names, passing the others to Qt Test; without one, every suite.
int runSuites(QStringList arguments);

} // namespace tilecade::test

/// Registers the test class of NAME_test.cpp as the suite NAME.
#define TILECADE_SUITE(Class)                                                                                \
    const bool isRegistered##Class =                                                                         \
        tilecade::test::registerSuite(__FILE__, [] { return std::make_unique<Class>(); });

#define COMPARE_CONTAINS(text, part)                                                                         \
    QVERIFY2(QString(text).contains(part), qUtf8Printable("The text is: " + QString(text)))
