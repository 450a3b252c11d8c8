#pragma once

#include "core/uses/rename/RenamePreview.h"

namespace propscope {

std::string renameAsText(const Project& project, const RenamePreview& preview);
std::string renameAsJson(const UseIndex& index, const RenamePreview& preview);
/// The columns of `uses`, then the two fates.
std::string renameAsCsv(const RenamePreview& preview);
/// The redirect and where it belongs, in one sentence.
Message redirectAdvice(const RenamePreview& preview);

} // namespace propscope
