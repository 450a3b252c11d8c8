#pragma once

#include "core/link/Overlay.h"
#include "core/model/Subject.h"
#include "core/rules/Trace.h"

namespace propscope {

/// For a value that Sequencer cannot reach: what to key in its place, and how that gets to the value.
void traceIndirectRoute(const Overlay& overlay, const Subject& subject, const Trace& trace);

/// For a pointer to a component: how to key the component itself.
void traceComponentRoute(const Overlay& overlay, const Subject& subject, const Trace& trace);

} // namespace propscope
