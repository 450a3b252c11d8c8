#include "app/cli/Command.h"
#include "core/base/AtomicFile.h"
#include "core/base/Decode.h"
#include "core/base/InputFile.h"
#include "core/base/QtText.h"
#include "core/checks/Checks.h"
#include "core/output/checks/CheckOutput.h"
#include "core/uses/Indexing.h"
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
    parser.addOption({"list", "List the checks instead of running them."});
}

std::string sourceTextOf(const Project& project, const SourceFile& source)
{
    InputFile file(toQString(source.absolutePath));
    if (!file.isOpen())
        return {};
    std::string storage;
    return std::string(decodeText(viewOf(file.readAll()), storage, project.info().encoding));
}

ExitStatus listChecks(const Invocation& call)
{
    if (call.format == "sarif")
        call.console.print(checks::problemsAsSarif(nullptr, {}));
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
    const std::size_t dropped = baseline->dropFrom(problems);
    call.console.tell({Phrase("baseline-applied", "Accepted by the baseline: %1."), dropped});
    if (dropped < baseline->size() && baseline->isCovered())
        call.console.tell(
            {Phrase("baseline-stale", "In the baseline but no longer found: %1. --update-baseline drops them."),
             baseline->size() - dropped});
    return {};
}

ExitStatus printProblems(const Invocation& call, const Project& project, std::span<const Problem> problems)
{
    const Console& console = call.console;
    if (call.format == "json")
        console.print(checks::problemsAsJson(project, problems));
    else if (call.format == "sarif")
        console.print(checks::problemsAsSarif(&project, problems));
    else
        console.print(
            checks::problemsAsText(problems, std::bind_front(sourceTextOf, std::cref(project)),
                                   console.colour ? checks::TextStyle::Ansi : checks::TextStyle::Plain,
                                   call.parser.isSet("all") ? checks::Repeats::Listed : checks::Repeats::Folded));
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
    const ProjectPtr project = call.load(call.arguments);
    if (!project)
        return ExitStatus::Failed;
    auto problems = allProblems(*project, call.settings.jobs, indexUses(project, {.jobs = call.settings.jobs}).get());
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
