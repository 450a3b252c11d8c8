#pragma once

#include <QTest>

namespace propscope::test {

using SuiteFactory = QObject* (*)();

bool registerSuite(const char* name, SuiteFactory factory);
/// Runs the suite that the first argument names, with the other arguments; without arguments, every suite.
int runSuites(const QStringList& arguments);

} // namespace propscope::test

/// Ends each FooTest.cpp, before its `#include "FooTest.moc"`. CTest finds the suite by the file's name.
#define PROPSCOPE_SUITE(Class)                                                                                         \
    [[maybe_unused]] const bool kRegistered##Class =                                                                   \
        ::propscope::test::registerSuite(#Class, []() -> QObject* { return new (Class); });
