#pragma once

#include "core/output/explain/ExplanationText.h"

namespace propscope::report {

/// The eleven operations share most of their reasons. This gives a line to each operation, and then every distinct
/// step, fix and note once, with the operations that it is about.
void showSurvival(Page& page, const Dossier& dossier);

} // namespace propscope::report
