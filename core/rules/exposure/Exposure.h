#pragma once

#include "core/link/Overlay.h"
#include "core/model/Subject.h"
#include "core/rules/Trace.h"

namespace propscope {

/// Can the subject be edited on a placed instance and in Class Defaults, and read and set in graphs?
Verdicts judgeExposure(const Overlay& overlay, const Subject& subject);
void traceExposure(const Overlay& overlay, const Subject& subject, Question question, const Trace& trace);
Explanation explainExposure(const Overlay& overlay, const Subject& subject, Question question);

} // namespace propscope
