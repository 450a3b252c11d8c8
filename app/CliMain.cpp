#include "app/cli/Command.h"
#include "app/cli/ProgressLine.h"
#include "core/base/CheckedFile.h"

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
    // The console outlives the command, and gets its own settings back.
    static const HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    static const UINT codePage = GetConsoleOutputCP();
    static DWORD mode = 0;
    static const bool isConsole = GetConsoleMode(console, &mode) != 0;
    qAddPostRoutine([] {
        SetConsoleOutputCP(codePage);
        if (isConsole)
            SetConsoleMode(console, mode);
    });
    SetConsoleOutputCP(CP_UTF8);
    return isConsole && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
#else
    return isatty(kStandardOutput) != 0 && qgetenv("TERM") != "dumb";
#endif
}

bool errorsGoToTerminal()
{
#ifdef Q_OS_WIN
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
#else
    return isatty(kStandardError) != 0 && qgetenv("TERM") != "dumb";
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
    propscope::CheckedFile<QFile> out;
    QFile err;
    constexpr auto mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    if (!out.open(kStandardOutput, mode) || !err.open(kStandardError, mode))
        return std::to_underlying(ExitStatus::Failed);
    std::optional<ProgressLine> progress;
    if (errorsGoToTerminal())
        progress.emplace(err, std::chrono::seconds(1));
    const Console console{out, err, colour, Ending::Process, progress ? &*progress : nullptr};
    return std::to_underlying(runCommandLine(QCoreApplication::arguments(), console));
}
