#pragma once

#include "core/base/EnumSet.h"
#include "core/base/jobs/BackgroundJob.h"
#include "core/model/Project.h"

#include <QString>

namespace propscope::ui {

/// Problems, with the project that they point into.
struct ProblemList {
    ProjectPtr project;
    std::vector<Problem> problems;
};

enum class ProblemGrouping : std::uint8_t { ByCheck, ByFile };

struct ProblemFilter {
    /// Words that must all occur in the message, the subject, the path or the id.
    QString text;
    EnumSet<Severity> severities = EnumSet<Severity>::all();
    ProblemGrouping grouping = ProblemGrouping::ByCheck;
};

struct ProblemGroup {
    /// The check's id or the file's path, and so the same after a reload. Empty for the problems that have neither.
    Text key;
    QString title;
    Severity worst = Severity::Note;
    std::vector<const Problem*> problems;
};

/// What the panel shows. It keeps alive the list that its groups point into.
struct ProblemGroups {
    std::shared_ptr<const ProblemList> list;
    /// The worst first, then by key.
    std::vector<ProblemGroup> groups;
    std::size_t problemCount = 0;
};

/// A general one for the diagnostics of reading.
QString titleOfCheck(Text id);

ProblemGroups groupProblems(const std::shared_ptr<const ProblemList>& list, const ProblemFilter& filter,
                            const Cancelled& cancelled = {});

} // namespace propscope::ui
