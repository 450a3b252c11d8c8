#include "core/base/ProcessEnd.h"
#include "ui/window/Appearance.h"
#include "ui/window/MainWindow.h"
#include "ui/window/Preferences.h"
#include "ui/window/parts/LaunchOptions.h"

#include <QApplication>

#include <cstdio>

namespace {

/// Needs no display, so that --help, --version and a wrong call answer anywhere.
std::expected<propscope::ui::LaunchOptions, propscope::ui::EarlyExit> readCommandLine(int argc, char** argv)
{
    const QCoreApplication console(argc, argv);
    return propscope::ui::parseLaunchOptions(QCoreApplication::arguments());
}

int run(int argc, char** argv)
{
    using namespace propscope::ui;
    QCoreApplication::setOrganizationName("Propscope");
    QCoreApplication::setApplicationName("propscope");
    const auto options = readCommandLine(argc, argv);
    if (!options) {
        std::fputs(options.error().text.toLocal8Bit().constData(), options.error().status == 0 ? stdout : stderr);
        return options.error().status;
    }

    const QApplication application(argc, argv);
    QGuiApplication::setApplicationDisplayName("Propscope");
    QGuiApplication::setDesktopFileName("propscope");
    installTranslations(preferences::language());
    applyAppearance(options->theme.value_or(preferences::theme()));

    MainWindow window(options->defaults);
    window.show();
    if (options->opensExample)
        window.opener().openExample(options->subject);
    else
        window.opener().open(options->paths, options->subject);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    return propscope::endProcess(run(argc, argv));
}
