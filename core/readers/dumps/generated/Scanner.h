#pragma once

#include "core/model/SourceFile.h"
#include "core/readers/dumps/generated/Scope.h"

namespace propscope::generated {

/// Sorts the file's statements into scopes. The result has views of `text`; metadata and diagnostics go to `contents`.
ScannedFile scan(Text text, FileContents& contents);

} // namespace propscope::generated
