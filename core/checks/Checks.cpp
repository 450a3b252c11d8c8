#include "core/checks/Checks.h"

#include "core/base/Parallel.h"
#include "core/checks/Registry.h"
#include "core/checks/policy/CheckIds.h"
#include "core/checks/policy/ReadingChecks.h"
#include "core/checks/policy/Suppressions.h"
#include "core/uses/UseIndex.h"

#include <numeric>

namespace propscope {
namespace {

using checks::Check;

constexpr std::size_t kTypesPerTask = 64;

void inspectTypes(const Project& project, std::span<const Type* const> types, TypeFindings& found)
{
    for (const Type* type : types) {
        const std::size_t before = found.problems.size();
        const bool isHeader = checks::isReadByHeaderTool(*type);
        for (const Check& check : checks::registry()) {
            // A dump holds the engine's own types too, which are not the user's to mend.
            if (check.reach == checks::Reach::Headers ? !isHeader : type->isStock)
                continue;
            checks::Inspection inspection(project, check, found.problems);
            if (const auto* onType = std::get_if<checks::TypeCheck>(&check.run))
                (*onType)(*type, inspection);
            const auto* onProperty = std::get_if<checks::PropertyCheck>(&check.run);
            for (const Property& property : onProperty ? type->properties : std::span<const Property>())
                (*onProperty)(property, inspection);
        }
        if (found.problems.size() > before)
            found.faulted.push_back(type);
    }
}

/// One task a project check, then one a run of types.
TypeFindings collectFindings(const Project& project, std::span<const Type* const> types, int jobs)
{
    const auto all = checks::registry();
    std::vector<TypeFindings> parts(all.size() + (types.size() + kTypesPerTask - 1) / kTypesPerTask);
    forEachInParallel(parts.size(), jobs, [&](std::size_t task) {
        if (task >= all.size()) {
            const auto rest = types.subspan((task - all.size()) * kTypesPerTask);
            inspectTypes(project, rest.first(std::min(kTypesPerTask, rest.size())), parts[task]);
        } else if (const auto* onProject = std::get_if<checks::ProjectCheck>(&all[task].run)) {
            checks::Inspection inspection(project, all[task], parts[task].problems);
            (*onProject)(inspection);
        }
    });
    TypeFindings found;
    for (TypeFindings& part : parts) {
        std::ranges::move(part.problems, std::back_inserter(found.problems));
        std::ranges::copy(part.faulted, std::back_inserter(found.faulted));
    }
    return found;
}

/// What is never built fails no build.
void softenUnbuilt(std::vector<Problem>& problems)
{
    if (std::ranges::count(problems, Severity::Error, &Problem::severity) == 0)
        return;
    for (Problem& problem : problems) {
        if (problem.severity == Severity::Error && problem.location.file && !problem.location.file->isBuilt)
            problem.severity = Severity::Warning;
    }
}

void applyProjectSettings(const Project& project, std::vector<Problem>& problems)
{
    checks::dropSuppressed(project, problems);
    softenUnbuilt(problems);
    for (const SeveritySetting& setting : project.info().severities) {
        if (!setting.severity) {
            std::erase_if(problems, [&](const Problem& problem) { return problem.id == setting.checkId; });
            continue;
        }
        for (Problem& problem : problems) {
            if (problem.id == setting.checkId)
                problem.severity = *setting.severity;
        }
    }
}

void sortByPlace(std::vector<Problem>& problems)
{
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) {
        const SourceFile* file = problem.location.file;
        return std::tuple(file ? Text(file->path) : Text(), problem.location.line, Text(problem.id));
    });
}

} // namespace

std::vector<CheckInfo> allChecks()
{
    std::vector<CheckInfo> infos;
    for (const Check& check : checks::registry())
        infos.push_back({check.title.id(), check.severity, check.title});
    std::ranges::copy(checks::readerChecks(), std::back_inserter(infos));
    return infos;
}

std::expected<TypeFindings, Message> runChecksOn(const Project& project, std::span<const Type* const> types, int jobs)
{
    const checks::CheckIds ids(project);
    for (const SeveritySetting& setting : project.info().severities) {
        if (!ids.has(setting.checkId))
            return std::unexpected(
                Message(Phrase("invalid-config", "%1: %2"), setting.place, ids.describeUnknown(setting.checkId)));
    }
    TypeFindings found = collectFindings(project, types, jobs);
    applyProjectSettings(project, found.problems);
    sortByPlace(found.problems);
    return found;
}

std::expected<std::vector<Problem>, Message> runChecks(const Project& project, int jobs)
{
    std::vector<const Type*> types(project.projectTypes().size());
    std::iota(types.begin(), types.end(), project.projectTypes().data());
    auto found = runChecksOn(project, types, jobs);
    if (!found)
        return std::unexpected(found.error());
    return std::move(found->problems);
}

std::vector<Problem> ratedReadingProblems(const Project& project)
{
    std::vector<Problem> problems(project.problems().begin(), project.problems().end());
    for (Problem& problem : problems)
        problem.severity = checks::severityOfReading(problem);
    applyProjectSettings(project, problems);
    return problems;
}

std::vector<Problem> runUseChecks(const UseIndex& uses)
{
    std::vector<Problem> findings;
    for (const Check& check : checks::registry()) {
        if (checks::Inspection inspection(uses.project(), check, findings); check.onUses)
            check.onUses(uses, inspection);
    }
    for (const IndexedFile& file : uses.files()) {
        // What kept a file from loading is reported already.
        if (!file.file->contents->diagnostics.empty())
            continue;
        for (const Diagnostic& damage : file.contents->diagnostics)
            findings.push_back({damage.id, damage.severity, {file.file, damage.line}, damage.message});
    }
    applyProjectSettings(uses.project(), findings);
    sortByPlace(findings);
    return findings;
}

std::expected<std::vector<Problem>, Message> allProblems(const Project& project, int jobs, const UseIndex* uses)
{
    auto problems = runChecks(project, jobs);
    if (problems) {
        std::ranges::move(ratedReadingProblems(project), std::back_inserter(*problems));
        if (uses)
            std::ranges::move(runUseChecks(*uses), std::back_inserter(*problems));
        sortByPlace(*problems);
    }
    return problems;
}

} // namespace propscope
