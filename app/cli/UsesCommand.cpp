#include "app/cli/Command.h"
#include "core/output/uses/UsesOutput.h"
#include "core/uses/Indexing.h"

namespace propscope::cli {
namespace {

ExitStatus runUses(const Invocation& call)
{
    const Console& console = call.console;
    const ProjectPtr project = call.load({call.arguments.first()});
    if (!project)
        return ExitStatus::Failed;
    std::optional<Selection> selection;
    if (call.arguments.size() > 1) {
        auto found = findSubject(*project, call.arguments.last().toStdString());
        if (!found)
            return console.fail(found.error());
        if (!found->warning.empty())
            console.tell(found->warning);
        selection = std::move(*found);
    }
    const UseIndexPtr index =
        indexUses(project, {.jobs = call.settings.jobs, .only = selection ? &*selection : nullptr});
    const UseList uses = selection ? index->of(*selection) : index->all();
    const TextSink print = [&console](Text piece) { console.print(piece); };
    if (call.format == "text") {
        writeUsesAsText(*index, uses, !selection || (!selection->property && !selection->function), print);
        return ExitStatus::Done;
    }
    call.format == "json" ? writeUsesAsJson(*index, uses, print) : writeUsesAsCsv(uses, print);
    if (const Message caution = index->incompleteness(); !caution.empty())
        console.tell(caution);
    return ExitStatus::Done;
}

} // namespace

Command usesCommand()
{
    return {.name = "uses",
            .argumentSyntax = "PATH [SUBJECT]",
            .summary = "List where members are stored, read, called, keyed or named.",
            .mostArguments = 2,
            .formats = {"text", "json", "csv"},
            .run = runUses};
}

} // namespace propscope::cli
