#include "app/cli/Command.h"
#include "core/output/uses/RenameOutput.h"
#include "core/output/uses/UsesOutput.h"
#include "core/output/uses/ValueChainOutput.h"
#include "core/uses/UseIndex.h"

namespace propscope::cli {
namespace {

void addUsesOptions(QCommandLineParser& parser)
{
    parser.addOption({"rename", "Tell what becomes of each use if SUBJECT is called NEW. Nothing is written.", "NEW"});
}

ExitStatus runRenamePreview(const Invocation& call, const ProjectPtr& project, const Selection& selection)
{
    // A type's rename also concerns the objects that store none of its own members.
    const bool isMember = selection.property || selection.function;
    const UseIndexPtr index = call.usesIn(project, isMember ? &selection : nullptr);
    const auto preview = previewRename(*index, selection, call.parser.value("rename").toStdString());
    if (!preview)
        return call.console.fail(preview.error());
    if (call.format != "csv") {
        call.console.print(call.format == "json" ? renameAsJson(*index, *preview)
                                                 : renameAsText(index->project(), *preview));
        return ExitStatus::Done;
    }
    call.console.print(renameAsCsv(*preview));
    call.console.tell(redirectAdvice(*preview));
    for (const Message& note : preview->notes)
        call.console.tell(note);
    return ExitStatus::Done;
}

ExitStatus runUses(const Invocation& call)
{
    const Console& console = call.console;
    if (call.parser.isSet("rename") && call.arguments.size() < 2)
        return console.fail(
            Phrase("rename-without-subject", "--rename needs the SUBJECT to rename, such as ALamp::Glow."));
    const ProjectPtr project = call.load({call.arguments.first()});
    if (!project)
        return ExitStatus::Failed;
    const bool hasSubject = call.arguments.size() > 1;
    const auto selection = hasSubject ? call.subjectIn(*project) : std::nullopt;
    if (hasSubject && !selection)
        return ExitStatus::Failed;
    if (selection && call.parser.isSet("rename"))
        return runRenamePreview(call, project, *selection);
    const UseIndexPtr index = call.usesIn(project, selection ? &*selection : nullptr);
    const UseList uses = selection ? index->of(*selection) : index->all();
    const TextSink print = [&console](Text piece) { console.print(piece); };
    std::optional<ValueChain> chain;
    if (selection && selection->property)
        chain = valueChainOf(*index, *selection->property);
    if (call.format == "text") {
        if (chain)
            print(valueChainAsText(*chain) + '\n');
        writeUsesAsText(*index, uses, !selection || (!selection->property && !selection->function), print);
        return ExitStatus::Done;
    }
    call.format == "json" ? writeUsesAsJson(*index, uses, chain ? &*chain : nullptr, print)
                          : writeUsesAsCsv(uses, print);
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
            .addOptions = addUsesOptions,
            .run = runUses};
}

} // namespace propscope::cli
