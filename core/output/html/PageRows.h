#pragma once

#include "core/output/stream/Rows.h"

namespace propscope::report {

/// Explaining a row in full takes tens of times as long as judging it. A report with more rows than this keeps only the
/// steps that decide each answer.
inline constexpr std::size_t kMostRowsInFull = 10'000;

enum class Explaining : std::uint8_t { InFull, DecidingSteps };

struct PageRow {
    Subject subject;
    Verdicts verdicts;
    /// For a struct's member, the position of the row that holds it.
    std::optional<std::size_t> holder;
};

/// The report's rows, then members of their structs. Those are limited in depth and in proportion to the rows, since
/// paths through structs can multiply without end. Shallow members and small structs go first.
std::vector<PageRow> pageRowsOf(const Contents& contents);

} // namespace propscope::report
