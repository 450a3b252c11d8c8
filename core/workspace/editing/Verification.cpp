#include "core/workspace/editing/Verification.h"

#include "core/checks/Checks.h"
#include "core/link/Linker.h"
#include "core/rules/Rules.h"
#include "core/workspace/reading/FileReader.h"

namespace propscope {
namespace {

/// What identifies a problem while lines move: its id and its subject, or without one its file.
using ProblemKey = std::pair<std::string, std::string>;

ProblemKey keyOf(const Problem& problem)
{
    return {problem.id,
            problem.subject.empty() && problem.location.file ? problem.location.file->path : problem.subject};
}

std::expected<FileChange, Message> changeFor(const PlacedEdits& edits, Text encodingSetting)
{
    const EditableFile& file = *edits.file;
    FileChange change{file.path, file.absolutePath, file.bytes, spliced(file.bytes.value_or(""), edits.inBytes())};
    // The decoder makes LF of a bare CR, so line ends are left out of the comparison.
    const auto withoutLineEnds = [](Text text) {
        std::string rest(text);
        std::erase_if(rest, [](char c) { return c == '\r' || c == '\n'; });
        return rest;
    };
    std::string storage;
    if (withoutLineEnds(decodeText(*change.after, storage, encodingSetting)) !=
        withoutLineEnds(spliced(file.text, edits.replacements)))
        return std::unexpected(Message(Phrase("fix-not-encodable", "The edit cannot be written in the encoding of %1. "
                                                                   "Check the encoding key of .propscope.json."),
                                       file.path));
    return change;
}

ProjectPtr projectAfter(const Project& project, std::span<const FileChange> changes, int jobs)
{
    std::vector<SourceFile> files(project.files().begin(), project.files().end());
    std::map<Text, std::size_t> positions;
    for (const FileChange& change : changes)
        positions.emplace(change.absolutePath, files.size());
    for (std::size_t at = 0; at < files.size(); ++at) {
        if (const auto changed = positions.find(files[at].absolutePath); changed != positions.end())
            changed->second = at;
    }
    FileReader reader(project.info());
    for (const FileChange& change : changes) {
        const std::size_t at = positions.at(change.absolutePath);
        SourceFile& file =
            at < project.files().size()
                ? files[at]
                : files.emplace_back(SourceFile{.path = change.path, .absolutePath = change.absolutePath});
        const bool isHeader = file.contents && file.contents->format == Format::Header;
        const FileRole role = isHeader ? FileRole::Header : roleOf(change.path).value_or(FileRole::Named);
        file.contents = std::make_shared<FileContents>(reader.readBytes(change.path, *change.after, role));
    }
    return relinkProject(project, std::move(files), jobs);
}

WriteResult checkVerdict(const Project& edited, const Fix& fix)
{
    const auto selection = findSubject(edited, fix.subject);
    if (selection && selection->property && judge(Overlay(edited), *selection->property, fix.question) == fix.promised)
        return {};
    return std::unexpected(
        Message(Phrase("fix-misses-verdict", "With the edit, the answer to \"%1\" for %2 would not be \"%3\"."),
                questionInfo(fix.question).title, fix.subject, verdictId(fix.promised)));
}

WriteResult checkProblems(const Project& project, const Project& edited, std::span<const Fix* const> fixes, int jobs)
{
    const auto before = allProblems(project, jobs);
    const auto after = allProblems(edited, jobs);
    if (!before || !after)
        return std::unexpected(before ? after.error() : before.error());
    std::map<ProblemKey, std::ptrdiff_t> fewer;
    for (const Problem& problem : *before)
        ++fewer[keyOf(problem)];
    const auto found = fewer;
    // The reader's warnings count too: they mean that the edited text is no longer whole.
    std::set<Text> readersIds;
    for (const Problem& problem : edited.problems())
        readersIds.insert(problem.id);
    for (const Problem& problem : *after) {
        const bool breaksBuild = problem.severity == Severity::Error ||
                                 (problem.severity == Severity::Warning && readersIds.contains(problem.id));
        if (--fewer[keyOf(problem)] < 0 && breaksBuild)
            return std::unexpected(Message(Phrase("fix-adds-error", "The edit would cause a new error at %1: %2"),
                                           problem.location.toString(), problem.message));
    }
    for (const Fix* fix : fixes) {
        const TextEdit& edit = fix->textEdits.front();
        const ProblemKey key{fix->checkId, fix->subject.empty() ? edit.path : fix->subject};
        // The checks that need the index of uses are not run again.
        if (found.contains(key) && fewer[key] <= 0)
            return std::unexpected(Message(
                Phrase("fix-leaves-finding", "The edit at %1 would not make the finding go away."), edit.place()));
    }
    return {};
}

} // namespace

std::expected<VerifiedFixes, Message> verifyFixes(const Project& project, std::span<const Fix> fixes, int jobs)
{
    VerifiedFixes verified;
    std::vector<const Fix*> taken;
    FixPlacer placer(project);
    PlacementMerger merger;
    for (const Fix& fix : fixes) {
        const auto placement = placer.place(fix);
        if (!placement)
            return std::unexpected(placement.error());
        if (merger.add(*placement))
            taken.push_back(&fix);
    }
    verified.placement = merger.merged();
    verified.leftOut = fixes.size() - taken.size();
    for (const PlacedEdits& edits : verified.placement) {
        auto change = changeFor(edits, project.info().encoding);
        if (!change)
            return std::unexpected(change.error());
        verified.changes.push_back(std::move(*change));
    }
    const ProjectPtr edited = projectAfter(project, verified.changes, jobs);
    if (const WriteResult sound = checkProblems(project, *edited, taken, jobs); !sound)
        return std::unexpected(sound.error());
    for (const Fix* fix : taken) {
        if (const WriteResult kept = fix->checkId.empty() ? checkVerdict(*edited, *fix) : WriteResult(); !kept)
            return std::unexpected(kept.error());
    }
    return verified;
}

} // namespace propscope
