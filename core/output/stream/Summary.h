#pragma once

#include "core/output/stream/Rows.h"

namespace propscope::report {

/// The figures at the top of a report, as plain text and numbers.
struct Summary {
    explicit Summary(const Contents& contents);

    std::size_t count(Question question, Verdict verdict) const
    {
        return m_counts[std::to_underlying(question)][std::to_underlying(verdict)];
    }

    /// "UE 5.4 (from Lantern.uproject)".
    std::string engine;
    /// "Types: 12. Properties: 80. Members without UPROPERTY: 3."
    std::string totals;
    /// Says that rows were left out. Empty in a whole report.
    std::string selection;

private:
    /// Of the reflected properties only.
    std::array<std::array<std::size_t, 3>, kMostQuestions> m_counts{};
};

/// "UE 5.4 (from Lantern.uproject)".
Message engineLine(const Project& project);

/// "Lamp.h:3: warning: ... [id]", not yet escaped.
std::string problemLine(const Problem& problem);

/// The project's reading problems and the checks' findings together, the gravest first.
std::vector<const Problem*> problemsOf(const Contents& contents);

} // namespace propscope::report
