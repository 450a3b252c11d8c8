#include "tests/support/Suite.h"

#include <map>
#include <memory>

namespace propscope::test {
namespace {

std::map<QString, SuiteFactory>& suites()
{
    static std::map<QString, SuiteFactory> registered;
    return registered;
}

} // namespace

bool registerSuite(const char* name, SuiteFactory factory)
{
    return suites().emplace(QString::fromLatin1(name), factory).second;
}

int runSuites(const QStringList& arguments)
{
    QStringList passedOn = arguments;
    const QString wanted = passedOn.size() > 1 ? passedOn.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite named %s.", qPrintable(wanted));
        return 2;
    }
    bool failed = false;
    for (const auto& [name, factory] : suites()) {
        if (wanted.isEmpty() || name == wanted)
            failed |= QTest::qExec(std::unique_ptr<QObject>(factory()).get(), passedOn) != 0;
    }
    return failed ? 1 : 0;
}

} // namespace propscope::test
