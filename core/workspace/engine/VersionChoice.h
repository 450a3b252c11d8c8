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
    /// The newest that saved one of the assets.
    std::optional<EngineVersion> assets;
};

struct VersionChoice {
    EngineVersion version;
    /// Completes "UE 5.4 (...)".
    Message source;
    /// Say that the version is assumed, or lies outside the known range.
    std::vector<Diagnostic> notes;
};

/// `root` is the opened folder.
VersionChoice chooseVersion(const VersionSources& sources, const QString& root);

/// The first project, unless that is only the test bed inside a plugin that names its own version; without a project,
/// the first plugin. Null if there is neither.
const Descriptor* mainDescriptor(const std::vector<Descriptor>& descriptors);

} // namespace propscope
