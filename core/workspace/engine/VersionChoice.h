#pragma once

#include "core/workspace/discovery/Descriptor.h"
#include "core/workspace/settings/Config.h"

namespace propscope {

/// Everything that can name the engine version, in the order in which it counts.
struct VersionSources {
    std::optional<EngineVersion> requested;
    const Config& config;
    const std::vector<Descriptor>& descriptors;
    std::optional<EngineVersion> savedReport;
    std::optional<EngineVersion> installedEngine;
};

/// Sets the version and where it came from, and adds a diagnostic when it is a fallback or lies outside the known
/// range.
void chooseVersion(const VersionSources& sources, ProjectInfo& info);

/// The first project, unless that is only the test bed inside a plugin that names its own version; without a project,
/// the first plugin. Null if there is neither.
const Descriptor* mainDescriptor(const std::vector<Descriptor>& descriptors);

} // namespace propscope
