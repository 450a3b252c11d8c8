#pragma once

#include "core/model/EngineVersion.h"
#include "core/model/SourceFile.h"

namespace propscope {

/// The stock engine's types from the embedded tables: those of 4.27 for UE 4, and of 5.6 for UE 5.
SourceFile builtInEngineFacts(EngineVersion version);

} // namespace propscope
