#pragma once

#include "core/link/Edit.h"
#include "core/model/Subject.h"

namespace propscope {

struct Patch {
    /// A unified diff without context. A hunk whose place is not known names the class in place of line numbers.
    std::string diff;
    /// The new lines alone.
    std::string code;
};

/// The edits as changes to the headers' text. Edits of Blueprints give nothing.
Patch patchFor(const Subject& subject, std::span<const Edit> edits);

/// The property's `UPROPERTY(...)` after the edits that concern it.
std::string editedMacro(const Property& property, std::span<const Edit> edits);

} // namespace propscope
