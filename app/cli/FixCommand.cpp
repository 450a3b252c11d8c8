#include "app/cli/Command.h"
#include "core/checks/Checks.h"
#include "core/rules/Rules.h"
#include "core/workspace/editing/Verification.h"

#include <QCommandLineParser>

namespace propscope::cli {
namespace {

void addFixOptions(QCommandLineParser& parser)
{
    parser.addOption({"number", "Take the Nth of the fixes that `explain` lists, not the first.", "N", "1"});
    parser.addOption({"write", "Change the files, besides printing the diff."});
}

Message unknownQuestion(const std::string& name)
{
    std::vector<std::string> paths;
    for (const QuestionInfo& info : allQuestions())
        paths.push_back(questionPath(info.question));
    return {Phrase("unknown-question", "\"%1\" is neither a question nor the id of a check. The questions are %2."),
            name, joined(paths, ", ")};
}

using Fixes = std::expected<std::vector<Fix>, Message>;

Fixes fixesOfAnswer(const Project& project, Text subject, Question question, const Console& console)
{
    const auto selection = findSubject(project, subject);
    if (!selection)
        return std::unexpected(selection.error());
    if (!selection->property)
        return std::unexpected(
            Message(Phrase("fix-needs-property", "%1 is no property. Name one as Type::Property."), subject));
    if (!selection->warning.empty())
        console.tell(selection->warning);
    Explanation explanation = explain(Overlay(project), *selection->property, question);
    if (explanation.fixes.empty())
        return std::unexpected(Message(Phrase("no-fix", "There is no fix for %1 of %2, whose answer is \"%3\". "
                                                        "`propscope-cli explain` gives the reasons."),
                                       questionPath(question), subject, verdictId(explanation.verdict)));
    return std::move(explanation.fixes);
}

Fixes fixesOfFindings(const Project& project, Text subject, Text checkId, int jobs)
{
    const auto findings = runChecks(project, jobs);
    if (!findings)
        return std::unexpected(findings.error());
    std::vector<Fix> fixes;
    for (const Problem& finding : *findings) {
        if (finding.fix && finding.id == checkId && finding.subject == subject)
            fixes.push_back(*finding.fix);
    }
    if (fixes.empty())
        return std::unexpected(Message(Phrase("no-fix", "%1 has no finding with a fix about %2."), checkId, subject));
    return fixes;
}

ExitStatus carryOut(const Invocation& call, const Project& project, const Fix& fix)
{
    const Console& console = call.console;
    console.begin(Phrase("progress", "Verifying the fix"));
    const auto verified = verifyFixes(project, {&fix, 1}, call.settings.jobs);
    const bool writes = call.parser.isSet("write");
    const WriteResult done = !verified ? std::unexpected(verified.error())
                             : writes  ? writeChanges(verified->changes)
                                       : WriteResult();
    if (!done)
        return console.fail({Phrase("fix-refused", "Nothing was changed. %1"), done.error()});
    console.tell(fix.message);
    console.print(patchOf(verified->placement));
    for (const FileChange& change : verified->changes) {
        if (writes)
            console.tell({Phrase("fix-written", "Changed %1."), change.path});
        else if (change.after->contains('\0'))
            console.tell({Phrase("diff-not-for-git", "Git cannot patch %1, which is UTF-16 or UTF-32. Use --write."),
                          change.path});
    }
    return ExitStatus::Done;
}

ExitStatus runFix(const Invocation& call)
{
    const Console& console = call.console;
    const std::string subject = call.arguments[1].toStdString();
    const std::string asked = call.arguments[2].toStdString();
    const std::optional<Question> question = findQuestion(asked);
    if (!question && std::ranges::count(allChecks(), Text(asked), &CheckInfo::id) == 0)
        return console.fail(unknownQuestion(asked));
    const uint number = call.parser.value("number").toUInt();
    if (number == 0)
        return console.fail({Phrase("bad-fix-number", "--number needs a whole number from 1 up, not \"%1\"."),
                             call.parser.value("number").toStdString()});
    const ProjectPtr project = call.load({call.arguments[0]});
    if (!project)
        return ExitStatus::Failed;
    tellOfProblems(*project, console);
    const Fixes fixes = question ? fixesOfAnswer(*project, subject, *question, console)
                                 : fixesOfFindings(*project, subject, asked, call.settings.jobs);
    if (!fixes)
        return console.fail(fixes.error());
    if (number > fixes->size())
        return console.fail({Phrase("no-such-fix", "There is no fix %1 for %2 of %3. The last is number %4."), number,
                             asked, subject, fixes->size()});
    return carryOut(call, *project, (*fixes)[number - 1]);
}

} // namespace

Command fixCommand()
{
    return {.name = "fix",
            .argumentSyntax = "PATH SUBJECT QUESTION",
            .summary = "Print a verified fix as a diff, or make it with --write.",
            .fewestArguments = 3,
            .mostArguments = 3,
            .formats = {"text"},
            .addOptions = addFixOptions,
            .run = runFix};
}

} // namespace propscope::cli
