#include "core/base/ProcessEnd.h"
#include "tests/support/Suite.h"

#include <QCoreApplication>

namespace {

int run(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return propscope::test::runSuites(QCoreApplication::arguments());
}

} // namespace

int main(int argc, char** argv)
{
    return propscope::endProcess(run(argc, argv));
}
