#pragma once

#include "core/link/Overlay.h"
#include "core/model/Subject.h"
#include "core/rules/Trace.h"

namespace propscope {

enum class DetailsView : std::uint8_t { Instance, Defaults };

/// Can the value be edited in that Details panel? For a C++ class, Defaults are those of a Blueprint derived from it.
Verdict judgeDetails(const Overlay& overlay, const Subject& subject, DetailsView view, const Trace& trace = {});
/// Of both views.
Verdicts judgeDetails(const Overlay& overlay, const Subject& subject);

/// Marked Private, and asked about from outside the Blueprint that declares it.
bool isPrivateTo(const Overlay& overlay, const Property& property, const Type& object);

bool isActorComponentPointer(const Property& property);

} // namespace propscope
