#pragma once

#include "core/link/Overlay.h"
#include "core/model/Subject.h"
#include "core/rules/Trace.h"

/// The carrier is the object whose property is asked about. Unless it reaches clients, none of its values do.
namespace propscope {

Verdict judgeCarrier(const Overlay& overlay, const Subject& subject, const Trace& trace);

/// The edits that make the actor or component replicate. None where no certain edit does.
std::vector<Edit> carrierEdits(const Overlay& overlay, const Type& object);

} // namespace propscope
