#include "app/cli/Command.h"
#include "core/output/explain/Explain.h"

namespace propscope::cli {
namespace {

ExitStatus runExplain(const Invocation& call)
{
    const Console& console = call.console;
    const ProjectPtr project = call.load({call.arguments.first()});
    if (!project)
        return ExitStatus::Failed;
    tellOfProblems(*project, console);
    const auto selection = call.subjectIn(*project);
    if (!selection)
        return ExitStatus::Failed;
    const Colouring colouring = console.colour ? Colouring::Ansi : Colouring::None;
    console.print(call.format == "json" ? explainAsJson(*project, *selection)
                                        : explainAsText(*project, *selection, colouring));
    return ExitStatus::Done;
}

} // namespace

Command explainCommand()
{
    return {.name = "explain",
            .argumentSyntax = "PATH SUBJECT",
            .summary = "Give the reasons and fixes for a Type::Property, a Type or a Type::Function.",
            .fewestArguments = 2,
            .mostArguments = 2,
            .formats = {"text", "json"},
            .run = runExplain};
}

} // namespace propscope::cli
