#include "app/cli/Command.h"

#include <QCommandLineParser>
#include <QFileDevice>

#include <new>

namespace propscope::cli {
namespace {

std::vector<Command> allCommands()
{
    return {reportCommand(), explainCommand(), fixCommand(), checkCommand(),
            diffCommand(),   resolveCommand(), usesCommand()};
}

QString usageOf(const Command& command)
{
    return command.name + ' ' + command.argumentSyntax;
}

std::string overview()
{
    QString text = "Usage: propscope-cli COMMAND [options] ARGUMENTS\n"
                   "Explains Unreal Engine properties from a project's headers, Blueprints and dumps.\n\nCommands:\n";
    for (const Command& command : allCommands())
        text += "  " + usageOf(command).leftJustified(27) + command.summary + '\n';
    text += "\nPATH is a folder, a .uproject, a .uplugin or one file.\n"
            "`propscope-cli COMMAND --help` lists a command's options, and --version gives the version.\n"
            "Exit status: 0 done; 1 check found a problem or diff a change; 2 wrong call, or nothing could be read.\n";
    return text.toStdString();
}

std::string helpFor(const Command& command, const QCommandLineParser& parser)
{
    // Qt's own usage line has no place for the command's name.
    const QString rest = parser.helpText().section('\n', 1);
    return ("Usage: propscope-cli " + usageOf(command) + " [options]\n" + rest).toStdString();
}

void declareOptions(QCommandLineParser& parser, const Command& command)
{
    parser.setApplicationDescription(command.summary);
    parser.addOption({"format", "One of " + command.formats.join(", ") + '.', "FORMAT", command.formats.value(0)});
    if (command.addOptions)
        command.addOptions(parser);
    parser.addOption({"engine-version", "Judge by this version, not the project's own.", "X.Y"});
    parser.addOption({"engine-dir", "Read this installed engine's headers.", "DIR"});
    parser.addOption({{"j", "jobs"}, "Use N threads, not one a core.", "N"});
    parser.addOption({{"h", "help"}, "Show this help."});
    parser.addOption({"version", "Show the version."});
}

std::expected<LoadRequest, Message> sharedSettings(const QCommandLineParser& parser)
{
    LoadRequest settings;
    if (parser.isSet("engine-version")) {
        const std::string version = parser.value("engine-version").toStdString();
        settings.version = EngineVersion::parse(version);
        if (!settings.version)
            return std::unexpected(
                Message(Phrase("bad-engine-version",
                               "\"%1\" is no engine version. Give --engine-version as X.Y, from %2 to %3."),
                        version, kOldestEngine.toString(), kNewestEngine.toString()));
    }
    if (parser.isSet("jobs")) {
        settings.jobs = parser.value("jobs").toInt();
        if (settings.jobs < 1)
            return std::unexpected(Message(Phrase("bad-jobs", "--jobs needs a whole number from 1 up, not \"%1\"."),
                                           parser.value("jobs").toStdString()));
    }
    settings.engineFolder = parser.value("engine-dir");
    if (parser.isSet("engine-dir") && settings.engineFolder.isEmpty())
        return std::unexpected(Message(Phrase("empty-engine-dir", "--engine-dir needs a folder.")));
    return settings;
}

std::expected<void, Message> checkCall(const Command& command, const QCommandLineParser& parser)
{
    const qsizetype count = parser.positionalArguments().size();
    const std::string usage = usageOf(command).toStdString();
    if (count < command.fewestArguments)
        return std::unexpected(
            Message(Phrase("too-few-arguments", "An argument is missing. Usage: propscope-cli %1"), usage));
    if (command.mostArguments && count > *command.mostArguments)
        return std::unexpected(
            Message(Phrase("too-many-arguments", "There are too many arguments. Usage: propscope-cli %1"), usage));
    if (const QString format = parser.value("format"); !command.formats.contains(format, Qt::CaseInsensitive))
        return std::unexpected(Message(Phrase("bad-format", "%1 has no format \"%2\". Its formats are %3."),
                                       command.name.toStdString(), format.toStdString(),
                                       command.formats.join(", ").toStdString()));
    return {};
}

ExitStatus printed(Text text, const Console& console)
{
    console.print(text);
    return ExitStatus::Done;
}

constexpr Text kVersionLine = "propscope-cli " PROPSCOPE_VERSION "\n";

/// `arguments` begins with the command's name.
ExitStatus runCommand(const Command& command, const QStringList& arguments, const Console& console)
{
    QCommandLineParser parser;
    declareOptions(parser, command);
    if (!parser.parse(arguments))
        return console.fail({Phrase("bad-option", "%1 See `propscope-cli %2 --help`."),
                             parser.errorText().toStdString(), command.name.toStdString()});
    if (parser.isSet("help"))
        return printed(helpFor(command, parser), console);
    if (parser.isSet("version"))
        return printed(kVersionLine, console);
    if (const auto checked = checkCall(command, parser); !checked)
        return console.fail(checked.error());
    const auto settings = sharedSettings(parser);
    if (!settings)
        return console.fail(settings.error());
    return command.run({parser, parser.positionalArguments(), parser.value("format").toLower(), *settings, console});
}

Message unknownCommand(const std::string& name)
{
    std::vector<std::string> names;
    for (const Command& command : allCommands())
        names.push_back(command.name.toStdString());
    if (const std::vector<Text> near = nearMisses(name, {names.begin(), names.end()}, 1); !near.empty())
        return {Phrase("mistyped-command", "\"%1\" is no command. Did you mean %2?"), name, near.front()};
    return {Phrase("unknown-command", "\"%1\" is no command. The first argument must be one of %2."), name,
            joined(names, ", ")};
}

ExitStatus dispatch(QStringList arguments, const Console& console)
{
    if (arguments.isEmpty()) {
        console.err.write(overview().c_str());
        return ExitStatus::Failed;
    }
    if (arguments.first() == "help" && arguments.size() > 1)
        arguments = {arguments[1], "--help"};
    const QString name = arguments.first();
    if (name == "--help" || name == "-h" || name == "help")
        return printed(overview(), console);
    if (name == "--version")
        return printed(kVersionLine, console);
    for (const Command& command : allCommands()) {
        if (command.name == name)
            return runCommand(command, arguments, console);
    }
    return console.fail(unknownCommand(name.toStdString()));
}

bool outputArrived(const Console& console)
{
    auto* file = qobject_cast<QFileDevice*>(&console.out);
    return !console.printFailed && (!file || (file->error() == QFileDevice::NoError && file->flush()));
}

} // namespace

ExitStatus runCommandLine(const QStringList& arguments, const Console& console)
{
    try {
        const ExitStatus status = dispatch(arguments.mid(1), console);
        console.wipeProgress();
        if (status == ExitStatus::Failed || outputArrived(console))
            return status;
        return console.fail({Phrase("unwritable-standard-output", "Cannot write to standard output: %1"),
                             console.out.errorString().toStdString()});
    } catch (const std::bad_alloc&) {
        return console.fail(Phrase("out-of-memory", "Out of memory. Open a smaller folder, or try --jobs 1."));
    }
}

} // namespace propscope::cli
