#pragma once

#include "core/model/Project.h"

namespace propscope {

enum class MirrorRoot : std::uint8_t { Struct, Function };

/// The stand-in definitions as UnrealHeaderTool of that version lays them out.
std::string mirrorText(std::span<const Type* const> mirrors, MirrorRoot root, EngineVersion version);

} // namespace propscope
