#pragma once

#include "core/model/Subject.h"
#include "core/workspace/Loader.h"

class QCommandLineParser;
class QIODevice;

namespace propscope {
class UseIndex;
}

namespace propscope::cli {

class ProgressLine;

enum class ExitStatus : std::uint8_t { Done = 0, Found = 1, Failed = 2 };

/// What ends with the command.
enum class Ending : std::uint8_t { Call, Process };

/// Results go to `out`; messages and progress go to `err`.
struct Console {
    QIODevice& out;
    QIODevice& err;
    /// `out` is a terminal that may be coloured.
    bool colour = false;
    Ending ending = Ending::Call;
    /// Null unless `err` is a terminal.
    ProgressLine* progress = nullptr;
    /// Set by `print`. The command line then ends with a message and ExitStatus::Failed.
    mutable bool printFailed = false;

    /// Shows the stage as progress, until the next one, a result or a message.
    JobLink begin(const Message& stage) const;
    void wipeProgress() const;
    void print(Text text) const;
    /// Writes "propscope-cli: ..." to `err`.
    void tell(const Message& message) const;
    ExitStatus fail(const Message& message) const;
};

/// A command line whose shared options, format and number of arguments have been checked.
struct Invocation {
    const QCommandLineParser& parser;
    /// Those after the command's name.
    QStringList arguments;
    /// One of the command's formats.
    QString format;
    /// The shared options, with no paths.
    LoadRequest settings;
    const Console& console;

    /// Loads with the shared options and says which engine version was used. Null after telling why it failed.
    ProjectPtr load(const QStringList& paths) const;
    /// `only` is as in IndexRequest.
    std::shared_ptr<const UseIndex> usesIn(const ProjectPtr& project, const Selection* only = nullptr) const;
    /// The SUBJECT that follows PATH. No value after telling why it was not found.
    std::optional<Selection> subjectIn(const Project& project) const;
};

/// For output that has no place for them: tells the first few warnings and errors of reading.
void tellOfProblems(const Project& project, const Console& console);

struct Command {
    QString name;
    /// "PATH...", "OLD NEW".
    QString argumentSyntax;
    QString summary;
    int fewestArguments = 1;
    /// No value means any number.
    std::optional<int> mostArguments;
    /// The first is the default.
    QStringList formats;
    /// Adds the command's own options. May be null.
    void (*addOptions)(QCommandLineParser&) = nullptr;
    ExitStatus (*run)(const Invocation&) = nullptr;
};

Command reportCommand();
Command explainCommand();
Command fixCommand();
Command checkCommand();
Command diffCommand();
Command resolveCommand();
Command usesCommand();

/// `arguments` begins with the program's name.
ExitStatus runCommandLine(const QStringList& arguments, const Console& console);

} // namespace propscope::cli
