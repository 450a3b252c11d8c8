#pragma once

#include "core/link/FlagReasons.h"
#include "core/output/html/Blanks.h"
#include "core/output/html/PageRow.h"
#include "core/rules/mirrors/Mirrors.h"

namespace propscope::report {

Chain chainOf(const Explanation& explanation, Blanks& blanks);
Chain chainOf(const std::vector<FlagReason>& reasons, Blanks& blanks);
Chain chainOf(const MirrorReport& mirrors, Blanks& blanks);
/// The property as it is written.
Chain chainOf(const Markup& markup, Blanks& blanks);

} // namespace propscope::report
