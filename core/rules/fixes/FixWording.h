#pragma once

#include "core/link/Edit.h"
#include "core/model/Subject.h"

namespace propscope {

/// "add Interp to Glow" for a header, "tick Expose to Cinematics on Glow" for a Blueprint.
Message describeEdits(const Subject& subject, std::span<const Edit> edits);

/// The Blueprint editor has a control for the specifier.
bool hasBlueprintControl(Text specifier);
/// The label of the checkbox that stands for the specifier when it is ticked, if there is one.
Text blueprintCheckboxOf(Text specifier);

} // namespace propscope
