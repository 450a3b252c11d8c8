#include "core/link/ReadingProblems.h"

namespace propscope {
namespace {

constexpr Phrase kCountedProblems[] = {
    Phrase("lfs-pointer", "%1 assets are Git LFS pointers without their content, such as %2. Run git lfs pull."),
    Phrase("package-too-old",
           "%1 packages are too old to read (saved before UE 4.8), such as %2. Resave them in the editor."),
    Phrase("package-cooked", "%1 packages are cooked and hold no editor data, such as %2. Open the uncooked project."),
};

void countTogether(std::vector<Problem>& problems, Phrase summary)
{
    const auto matches = [&](const Problem& problem) { return problem.location.file && problem.id == summary.id(); };
    const auto count = std::ranges::count_if(problems, matches);
    if (count < 2)
        return;
    const Problem first = *std::ranges::find_if(problems, matches);
    std::erase_if(problems, matches);
    problems.push_back({first.id, first.severity, {}, {summary, count, first.location.file->path}});
}

} // namespace

std::vector<Problem> readingProblems(const ProjectInfo& info, std::span<const SourceFile> files)
{
    std::vector<Problem> problems;
    problems.reserve(info.diagnostics.size());
    for (const Diagnostic& found : info.diagnostics)
        problems.push_back({found.id, found.severity, {}, found.message});
    for (const SourceFile& file : files) {
        if (file.origin != Origin::Project)
            continue;
        for (const Diagnostic& found : file.contents->diagnostics)
            problems.push_back({found.id, found.severity, {&file, found.line}, found.message});
    }
    for (const Phrase summary : kCountedProblems)
        countTogether(problems, summary);
    return problems;
}

std::vector<const SourceFile*> filesBehind(const Project& project, const Problem& problem)
{
    if (problem.location.file)
        return {problem.location.file};
    std::vector<const SourceFile*> files;
    for (const SourceFile& file : project.files()) {
        if (file.origin == Origin::Project &&
            std::ranges::count(file.contents->diagnostics, problem.id, &Diagnostic::id) > 0)
            files.push_back(&file);
    }
    return files;
}

} // namespace propscope
