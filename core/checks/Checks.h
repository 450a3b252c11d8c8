#pragma once

#include "core/model/Project.h"

#include <expected>

namespace propscope {

struct CheckInfo {
    /// Stable: configs, baselines and suppressions name it.
    Text id;
    Severity severity = Severity::Warning;
    Phrase title;
};

std::vector<CheckInfo> allChecks();

/// The findings by path and line, after suppressions and the project's own severities. The project's reading
/// diagnostics are not among them. Fails if the configuration names an unknown check.
std::expected<std::vector<Problem>, Message> runChecks(const Project& project, int jobs = 0);

} // namespace propscope
