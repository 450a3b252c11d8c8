#include "app/cli/Command.h"
#include "core/output/diff/DiffOutput.h"
#include "core/uses/UseIndex.h"

namespace propscope::cli {
namespace {

ProjectPtr loadSide(const Invocation& call, const QString& path)
{
    ProjectPtr project = call.load({path});
    // What a damaged file lost would otherwise pass for a removal.
    if (project)
        tellOfProblems(*project, call.console);
    return project;
}

ExitStatus runDiff(const Invocation& call)
{
    const ProjectPtr before = loadSide(call, call.arguments[0]);
    const ProjectPtr after = before ? loadSide(call, call.arguments[1]) : nullptr;
    if (!after)
        return ExitStatus::Failed;

    call.console.begin(Phrase("progress", "Comparing"));
    std::vector<Change> changes = diffProjects(*before, *after);
    if (const ProjectPtr side = sideWithRenameCosts(changes, before, after)) {
        const UseIndexPtr index = call.usesIn(side);
        addRenameCosts(changes, *index);
        if (const Message caution = index->incompleteness(); !caution.empty())
            call.console.tell(caution);
    }
    if (call.format == "json")
        call.console.print(changesAsJson(changes, before->version(), after->version()));
    else
        call.console.print(call.format == "markdown" ? changesAsMarkdown(changes) : changesAsText(changes));
    return changes.empty() ? ExitStatus::Done : ExitStatus::Found;
}

} // namespace

Command diffCommand()
{
    return {.name = "diff",
            .argumentSyntax = "OLD NEW",
            .summary = "Tell what behaves differently between two folders or saved reports.",
            .fewestArguments = 2,
            .mostArguments = 2,
            .formats = {"text", "json", "markdown"},
            .run = runDiff};
}

} // namespace propscope::cli
