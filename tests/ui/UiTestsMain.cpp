#include "core/base/ProcessEnd.h"
#include "tests/support/Suite.h"
#include "ui/widgets/theme/Theme.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace {

int run(int argc, char** argv)
{
    const QApplication application(argc, argv);
    // Tests must neither see nor change the developer's own settings.
    const QTemporaryDir settingsFolder;
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setOrganizationName("Propscope");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settingsFolder.path());
    propscope::ui::applyTheme(propscope::ui::Theme::Light);
    return propscope::test::runSuites(QCoreApplication::arguments());
}

} // namespace

int main(int argc, char** argv)
{
    return propscope::endProcess(run(argc, argv));
}
