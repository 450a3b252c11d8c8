#pragma once

#include "core/link/Overlay.h"
#include "core/model/Subject.h"
#include "core/rules/Explanation.h"

namespace propscope {

/// Fixes that turn the verdict round: to keep a value that is dropped, or to drop one that is kept.
std::vector<Fix> survivalFixes(const Overlay& overlay, const Subject& subject, Question operation, Verdict verdict);

} // namespace propscope
