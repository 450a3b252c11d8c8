#pragma once

#include "core/link/Overlay.h"
#include "core/model/Subject.h"
#include "core/rules/Trace.h"

namespace propscope {

Verdict judgeReplication(const Overlay& overlay, const Subject& subject, const Trace& trace = {});
Explanation explainReplication(const Overlay& overlay, const Subject& subject);

/// Who receives it, such as COND_OwnerOnly. Empty if everyone does, if it is not sent, and where that is not known.
Text replicationConditionOf(const Overlay& overlay, const Subject& subject);

} // namespace propscope
