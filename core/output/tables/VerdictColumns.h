#pragma once

#include "core/rules/Question.h"

/// The verdicts as aligned columns of text.
namespace propscope::report {

/// Says what the column titles stand for. Ends with a line feed.
std::string verdictLegend();
std::string verdictTitles();
std::string verdictCells(const Verdicts& verdicts);

/// Followed by spaces up to `width` columns, and by one at least.
std::string padded(Text text, std::size_t width);

} // namespace propscope::report
