#pragma once

#include "core/edits/Fix.h"

namespace propscope {

/// The property's `UPROPERTY(...)` after the edits that concern it.
std::string editedMacro(const Property& property, std::span<const Edit> edits);

/// All the edits of the property's macro as one change. A plain member gains the macro.
TextEdit propertyMacroEdit(const Property& property, std::span<const Edit> edits);
/// All the edits of the type's own macro as one change.
TextEdit typeMacroEdit(const Type& type, std::span<const Edit> edits);
TextEdit functionMacroEdit(const Edit& edit);

/// Changes within the lines of a declaration. For a source without text, `fallback` is what there is to paste.
TextEdit excerptEdit(const Type& owner, const Markup& markup, std::vector<Replacement> replacements, Text fallback);

} // namespace propscope
