#include "app/cli/Command.h"

#include <QCoreApplication>
#include <QFile>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace {

constexpr int kStandardOutput = 1;
constexpr int kStandardError = 2;

/// Qt offers neither binary standard output nor a test for a terminal.
bool prepareOutputForColour()
{
#ifdef Q_OS_WIN
    _setmode(kStandardOutput, _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    // The old console prints escape sequences as they are.
    return _isatty(kStandardOutput) && qEnvironmentVariableIsSet("WT_SESSION");
#else
    return isatty(kStandardOutput) != 0 && qgetenv("TERM") != "dumb";
#endif
}

} // namespace

int main(int argc, char** argv)
{
    using namespace propscope::cli;
    // Qt gives a file's time as local time, for which the C library looks for the zone's file anew unless TZ is set.
    // No output holds a time.
    qputenv("TZ", "UTC0");
    const QCoreApplication application(argc, argv);
    const bool colour = prepareOutputForColour() && qEnvironmentVariableIsEmpty("NO_COLOR");
    QFile out;
    QFile err;
    constexpr auto mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    if (!out.open(kStandardOutput, mode) || !err.open(kStandardError, mode))
        return std::to_underlying(ExitStatus::Failed);
    return std::to_underlying(runCommandLine(QCoreApplication::arguments(), {out, err, colour, Ending::Process}));
}
