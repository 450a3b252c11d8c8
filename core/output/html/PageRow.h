#pragma once

#include "core/output/stream/Rows.h"

namespace propscope::report {

/// The headline, steps, fixes and notes of one explanation, whose texts have Blanks. Each such part is a run of field
/// names and values. Most chains recur, so a part becomes JSON only when it is first met.
using Chain = std::string;
/// No printable text holds these.
inline constexpr char kFieldEnd = '\x02';
inline constexpr char kPartEnd = '\x03';

/// A row of the page before what it shares with other rows is taken out. resources/report/data.js reads it back.
struct PageRow {
    /// Zero for a property, one for a member of its struct, and so on.
    std::size_t depth = 0;
    /// A JSON object: the verdicts, flags and search states.
    std::string standing;
    /// One for each question, then the flags, the mirrors and the declaration.
    std::vector<Chain> chains;
    /// The type's heading, the scopes, the category, the specifiers, the comment and a view's member path; then the
    /// values of the blanks.
    std::vector<std::string> texts;
};

/// The row, then its struct's members depth first. A struct whose members would exceed the budget stays closed.
std::vector<PageRow> pageRowsOf(const Project& project, const Row& row, std::size_t memberBudget);

} // namespace propscope::report
