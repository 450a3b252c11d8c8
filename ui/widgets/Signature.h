#pragma once

#include "core/model/Declarations.h"

namespace propscope::ui {

/// The spelling with every object path cut down to its last name.
std::string withoutObjectPaths(Text spelling);
/// "FTide TideAt(FQualifiedFrameTime Time)".
std::string signatureOf(const FunctionDecl& function);
/// "(FQualifiedFrameTime Time)".
std::string parameterListOf(const FunctionDecl& function);

} // namespace propscope::ui
