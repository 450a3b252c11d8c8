#include "core/workspace/engine/VersionChoice.h"

namespace propscope {
namespace {

/// The launcher has also written "UE_4.27" and "5.0EA".
std::optional<EngineVersion> versionOfAssociation(Text association)
{
    if (association.starts_with("UE_"))
        association.remove_prefix(3);
    if (association.ends_with("EA"))
        association.remove_suffix(2);
    return EngineVersion::parse(association);
}

Message whyNoVersion(const Descriptor& descriptor, EngineVersion fallback)
{
    constexpr std::size_t shortestGuid = 32;
    const Phrase phrase =
        descriptor.engine.empty()
            ? Phrase("engine-version-assumed", "%1 names no engine version (EngineAssociation is empty), so UE %3 is "
                                               "assumed. Choose another if that is wrong.")
        : descriptor.engine.size() >= shortestGuid
            ? Phrase("engine-version-assumed", "%1 names a source build by its GUID, %2, so UE %3 is assumed. Choose "
                                               "another version if that is wrong.")
            : Phrase(
                  "engine-version-assumed",
                  "%1 names the unknown engine version \"%2\", so UE %3 is assumed. Choose another if that is wrong.");
    return {phrase, descriptor.fileName(), descriptor.engine, fallback.toString()};
}

std::pair<EngineVersion, Message> firstVersionOf(const VersionSources& sources, const Descriptor* descriptor)
{
    if (sources.requested)
        return {*sources.requested, Phrase("version-source", "as requested")};
    if (sources.config.version)
        return {*sources.config.version, {Phrase("version-source", "from %1"), kConfigFileName}};
    if (const auto version = descriptor ? versionOfAssociation(descriptor->engine) : std::nullopt)
        return {*version, {Phrase("version-source", "from %1"), descriptor->fileName()}};
    if (sources.savedReport)
        return {*sources.savedReport, Phrase("version-source", "from the saved report")};
    if (sources.installedEngine)
        return {*sources.installedEngine, Phrase("version-source", "from the installed engine")};
    if (descriptor)
        return {kNewestEngine,
                {Phrase("version-source", "the newest known, as %1 names no release"), descriptor->fileName()}};
    return {kNewestEngine, Phrase("version-source", "the newest known")};
}

} // namespace

const Descriptor* mainDescriptor(const std::vector<Descriptor>& descriptors)
{
    const auto project = std::ranges::find(descriptors, false, &Descriptor::isPlugin);
    if (project == descriptors.end())
        return descriptors.empty() ? nullptr : &descriptors.front();
    const Descriptor& first = descriptors.front();
    const bool holdsProject = project->path.startsWith(first.path.first(first.path.lastIndexOf('/') + 1));
    return holdsProject && !first.engine.empty() ? &first : &*project;
}

void chooseVersion(const VersionSources& sources, ProjectInfo& info)
{
    const Descriptor* descriptor = mainDescriptor(sources.descriptors);
    std::tie(info.version, info.versionSource) = firstVersionOf(sources, descriptor);
    // Most plugins leave their version out, which is nothing to remark on.
    const bool expectedOne =
        descriptor && !descriptor->failure && !(descriptor->isPlugin && descriptor->engine.empty());
    if (expectedOne && !sources.requested && !sources.config.version && !versionOfAssociation(descriptor->engine))
        info.diagnostics.emplace_back(Severity::Note, Line(), whyNoVersion(*descriptor, info.version));
    if (!sources.savedReport && (info.version > kNewestEngine || info.version < kOldestEngine))
        info.diagnostics.emplace_back(
            Severity::Note, Line(),
            Message(Phrase("engine-version-unknown", "UE %1 lies outside the known versions, %2 to %3. The nearest "
                                                     "known rules are used, marked as inferred."),
                    info.version.toString(), kOldestEngine.toString(), kNewestEngine.toString()));
}

} // namespace propscope
