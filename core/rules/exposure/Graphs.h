#pragma once

#include "core/link/Overlay.h"
#include "core/model/Subject.h"
#include "core/rules/Trace.h"

namespace propscope {

enum class GraphAccess : std::uint8_t { Get, Set };

/// Does the graph of the subject's Blueprint, or of one derived from its C++ class, get that node?
Verdict judgeGraphAccess(const Overlay& overlay, const Subject& subject, GraphAccess access, const Trace& trace = {});

} // namespace propscope
