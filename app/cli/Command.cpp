#include "app/cli/Command.h"

#include "app/cli/ProgressLine.h"
#include "core/base/Escaping.h"
#include "core/output/stream/Summary.h"
#include "core/workspace/Indexing.h"
#include "core/workspace/ProjectChoice.h"

#include <QIODevice>

namespace propscope::cli {
namespace {

/// The system takes a process's memory back far faster than a project frees it. It stays reachable, so is no leak.
void keepUntilExit(const ProjectPtr& project)
{
    static auto* const kept = new std::vector<ProjectPtr>;
    kept->push_back(project);
}

} // namespace

JobLink Console::begin(const Message& stage) const
{
    return progress ? progress->begin(stage) : JobLink();
}

void Console::wipeProgress() const
{
    if (progress)
        progress->wipe();
}

void Console::print(Text text) const
{
    wipeProgress();
    if (!text.empty() && out.write(text.data(), static_cast<qint64>(text.size())) != std::ssize(text))
        printFailed = true;
}

void Console::tell(const Message& message) const
{
    wipeProgress();
    const std::string line = concat("propscope-cli: ", forTerminalBlock(message.english()), "\n");
    err.write(line.data(), static_cast<qint64>(line.size()));
}

ExitStatus Console::fail(const Message& message) const
{
    tell(message);
    return ExitStatus::Failed;
}

ProjectPtr Invocation::load(const QStringList& paths) const
{
    LoadRequest request = settings;
    request.paths = paths;
    const std::expected<ProjectPtr, LoadFailure> project =
        loadProject(request, console.begin(Phrase("progress", "Reading files")));
    if (!project) {
        console.tell(project.error().message);
        return nullptr;
    }
    if (console.ending == Ending::Process)
        keepUntilExit(*project);
    console.tell(report::engineLine(**project));
    if (const auto choice = projectChoiceFor(**project))
        console.tell({Phrase("project-choice", "warning: %1"), choice->reason});
    return *project;
}

UseIndexPtr Invocation::usesIn(const ProjectPtr& project, const Selection* only) const
{
    return indexUses(project,
                     {.jobs = settings.jobs, .link = console.begin(Phrase("progress", "Finding uses")), .only = only});
}

std::optional<Selection> Invocation::subjectIn(const Project& project) const
{
    const auto selection = findSubject(project, arguments[1].toStdString());
    if (const Message& remark = selection ? selection->warning : selection.error(); !remark.empty())
        console.tell(remark);
    return selection ? std::optional(*selection) : std::nullopt;
}

void tellOfProblems(const Project& project, const Console& console)
{
    constexpr std::size_t mostTold = 5;
    std::size_t count = 0;
    for (const Problem& problem : project.problems()) {
        if (problem.severity != Severity::Note && ++count <= mostTold)
            console.tell(Message::verbatim(report::problemLine(problem)));
    }
    if (count > mostTold)
        console.tell({Phrase("more-problems", "Further problems in reading: %1. `propscope-cli check` lists them all."),
                      count - mostTold});
}

} // namespace propscope::cli
