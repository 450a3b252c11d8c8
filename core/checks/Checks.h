#pragma once

#include "core/model/Project.h"

#include <expected>

namespace propscope {

class UseIndex;

struct CheckInfo {
    /// Stable: configs, baselines and suppressions name it.
    Text id;
    Severity severity = Severity::Warning;
    Phrase title;
};

/// Includes the mistakes that the header reader finds, such as a UPROPERTY in a plain class.
std::vector<CheckInfo> allChecks();

/// The findings by path and line, after suppressions and the project's own severities. The project's reading
/// diagnostics are not among them. Fails if the configuration names an unknown check.
std::expected<std::vector<Problem>, Message> runChecks(const Project& project, int jobs = 0);

struct TypeFindings {
    std::vector<Problem> problems;
    /// The types in which something was found, even if it was then suppressed.
    std::vector<const Type*> faulted;
};

/// Like runChecks, but the checks that go type by type look only at these types of the project.
std::expected<TypeFindings, Message> runChecksOn(const Project& project, std::span<const Type* const> types, int jobs);

/// The project's reading diagnostics as `check` rates them: errors where UnrealHeaderTool certainly fails, and after
/// suppressions and the project's own severities.
std::vector<Problem> ratedReadingProblems(const Project& project);

/// The findings of the checks that need the uses, and the damage that indexing met, rated and ordered likewise.
std::vector<Problem> runUseChecks(const UseIndex& uses);

/// All of the above together, by path and line.
std::expected<std::vector<Problem>, Message> allProblems(const Project& project, int jobs = 0,
                                                         const UseIndex* uses = nullptr);

} // namespace propscope
