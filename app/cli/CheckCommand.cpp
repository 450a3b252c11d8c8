#include "app/cli/Command.h"
#include "core/base/AtomicFile.h"
#include "core/base/Decode.h"
#include "core/base/InputFile.h"
#include "core/base/QtText.h"
#include "core/checks/Checks.h"
#include "core/output/OutputFile.h"
#include "core/output/checks/CheckOutput.h"
#include "core/uses/UseIndex.h"
#include "core/workspace/settings/Baseline.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace propscope::cli {
namespace {

using checks::Baseline;

void addCheckOptions(QCommandLineParser& parser)
{
    parser.addOption({"baseline", "Leave out the findings that FILE accepts.", "FILE"});
    parser.addOption({"update-baseline", "Write all of today's findings to the --baseline file."});
    parser.addOption({"all", "In text, list every finding, not the first five of each check."});
    parser.addOption({{"o", "output"}, "Write the findings to FILE.", "FILE"});
    parser.addOption({"list", "List the checks instead of running them."});
}

std::string sourceTextOf(const Project& project, const SourceFile& source)
{
    InputFile file(source.absolutePath);
    if (!file.isOpen())
        return {};
    std::string storage;
    return std::string(decodeText(viewOf(file.readAll()), storage, project.info().encoding));
}

ExitStatus listChecks(const Invocation& call)
{
    if (call.format == "sarif")
        call.console.print(checks::checkListAsSarif());
    else
        call.console.print(call.format == "json" ? checks::checkListAsJson() : checks::checkListAsText());
    return ExitStatus::Done;
}

ExitStatus updateBaseline(const Invocation& call, const Project& project, std::span<const Problem> problems)
{
    const QString path = call.parser.value("baseline");
    auto baseline = QFileInfo(path).size() > 0 ? Baseline::read(path, project) : Baseline(project);
    if (!baseline)
        return call.console.fail(
            {Phrase("baseline-kept", "%1 The file was not replaced; delete it to start afresh."), baseline.error()});
    baseline->update(problems);
    if (const WriteResult written = writeAtomically(path, baseline->toJson()); !written)
        return call.console.fail(written.error());
    call.console.tell(
        {Phrase("baseline-written", "Findings accepted in %1: %2."), path.toStdString(), baseline->size()});
    return ExitStatus::Done;
}

WriteResult applyBaseline(const Invocation& call, const Project& project, std::vector<Problem>& problems)
{
    const auto baseline = Baseline::read(call.parser.value("baseline"), project);
    if (!baseline)
        return std::unexpected(baseline.error());
    const std::size_t gone = baseline->countGone(problems);
    call.console.tell({Phrase("baseline-applied", "Accepted by the baseline: %1."), baseline->dropFrom(problems)});
    if (gone > 0)
        call.console.tell(
            {Phrase("baseline-stale", "In the baseline but no longer found: %1. --update-baseline drops them."), gone});
    return {};
}

std::string formatted(const Invocation& call, const Project& project, std::span<const Problem> problems, bool colour)
{
    const checks::SourceLoader load = std::bind_front(sourceTextOf, std::cref(project));
    if (call.format == "json")
        return checks::problemsAsJson(project, problems);
    if (call.format == "sarif")
        return checks::problemsAsSarif(project, problems, load);
    return checks::problemsAsText(problems, load, colour ? Colouring::Ansi : Colouring::None,
                                  call.parser.isSet("all") ? checks::Repeats::Listed : checks::Repeats::Folded);
}

ExitStatus printProblems(const Invocation& call, const Project& project, std::span<const Problem> problems)
{
    const Console& console = call.console;
    const QString output = call.parser.value("output");
    const bool toFile = call.parser.isSet("output") && output != "-";
    const std::string text = formatted(call, project, problems, console.colour && !toFile);
    const auto write = [&text](QIODevice& file) {
        file.write(text.data(), std::ssize(text));
        return WriteResult();
    };
    if (!toFile)
        console.print(text);
    else if (const WriteResult written = saveOutput(project, output, write); !written)
        return console.fail(written.error());
    const auto count = [problems](Severity severity) {
        return std::ranges::count(problems, severity, &Problem::severity);
    };
    console.tell({Phrase("check-totals", "Errors: %1. Warnings: %2. Notes: %3."), count(Severity::Error),
                  count(Severity::Warning), count(Severity::Note)});
    return count(Severity::Error) + count(Severity::Warning) > 0 ? ExitStatus::Found : ExitStatus::Done;
}

ExitStatus runCheck(const Invocation& call)
{
    const Console& console = call.console;
    if (call.parser.isSet("list"))
        return listChecks(call);
    if (call.arguments.isEmpty())
        return console.fail(Phrase("check-needs-path", "check needs a PATH, or --list."));
    const bool updates = call.parser.isSet("update-baseline");
    const bool usesBaseline = updates || call.parser.isSet("baseline");
    if (usesBaseline && call.parser.value("baseline").isEmpty())
        return console.fail(Phrase("baseline-needs-file", "Name the baseline with --baseline FILE."));
    Invocation lenient = call;
    lenient.settings.acceptsPlainFiles = true;
    const ProjectPtr project = lenient.load(call.arguments);
    if (!project)
        return ExitStatus::Failed;
    const UseIndexPtr uses = call.usesIn(project);
    console.begin(Phrase("progress", "Checking"));
    auto problems = allProblems(*project, call.settings.jobs, uses.get());
    if (!problems)
        return console.fail(problems.error());
    if (updates)
        return updateBaseline(call, *project, *problems);
    if (const auto applied = usesBaseline ? applyBaseline(call, *project, *problems) : WriteResult(); !applied)
        return console.fail(applied.error());
    return printProblems(call, *project, *problems);
}

} // namespace

Command checkCommand()
{
    return {.name = "check",
            .argumentSyntax = "PATH...",
            .summary = "Find property mistakes, and what UnrealHeaderTool would reject.",
            .fewestArguments = 0,
            .formats = {"text", "json", "sarif"},
            .addOptions = addCheckOptions,
            .run = runCheck};
}

} // namespace propscope::cli
