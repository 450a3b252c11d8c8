#pragma once

#include "core/model/SourceFile.h"
#include "core/readers/cpp/TokenList.h"

namespace propscope::code {

struct Function;

/// Those that are defined in the file.
std::vector<Function> functionsIn(const cpp::TokenList& list);
/// Adds the facts of a file to `contents`. Only a Format::Header gets PlainType and Alias facts.
void scanCode(const cpp::TokenList& list, FileContents& contents);

} // namespace propscope::code
