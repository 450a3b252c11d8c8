#pragma once

#include "core/model/EngineVersion.h"

#include <cstdint>
#include <span>

namespace propscope {

/// What stays behind when an asset is moved or renamed. A Blueprint leaves one each for itself, its class and its
/// class defaults.
struct Redirector {
    /// Within the package: `BP_Door_C`.
    Text name;
    /// An object path. It has no package where it points into the redirector's own.
    Text target;
};

/// Ignores letter case. Equal names have equal hashes, but not the other way round.
enum class NameHash : std::uint32_t {};
NameHash hashOfName(Text name);

/// How much of a package is read for its uses.
enum class AssetParts : std::uint8_t { None, AllButGraphs, All };

/// What is noted of every package while the project loads.
struct AssetFacts {
    /// Absent where a source build saved it.
    std::optional<EngineVersion> savedBy;
    std::span<const Redirector> redirectors;
    /// Of the name table, so that a search for one member can pass over the package. Empty if it was not read.
    std::span<const NameHash> names;
};

} // namespace propscope
