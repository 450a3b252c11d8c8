#include "core/workspace/engine/VersionChoice.h"

#include "core/workspace/engine/EngineLocator.h"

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

Message whyNoVersion(const Descriptor& descriptor, const VersionChoice& fallback)
{
    constexpr std::size_t shortestGuid = 32;
    const Phrase phrase =
        descriptor.engine.empty() ? Phrase("engine-version-assumed",
                                           "%1 names no engine version (EngineAssociation is empty) and no engine "
                                           "lies above it, so UE %3 is assumed: %4. Choose another if that is wrong.")
        : descriptor.engine.find_first_of("/\\") != std::string::npos
            ? Phrase("engine-version-assumed",
                     "%1 names the folder %2, which holds no engine here, so UE %3 is assumed: "
                     "%4. Choose another version if that is wrong.")
        : descriptor.engine.size() >= shortestGuid
            ? Phrase("engine-version-assumed", "%1 names a source build, %2, that is not registered here, so UE %3 is "
                                               "assumed: %4. Choose another version if that is wrong.")
            : Phrase("engine-version-assumed", "%1 names the unknown engine version \"%2\", so UE %3 is assumed: %4. "
                                               "Choose another if that is wrong.");
    return {phrase, descriptor.fileName(), descriptor.engine, fallback.version.toString(), fallback.source};
}

std::optional<VersionChoice> namedVersion(const VersionSources& sources, const Descriptor* descriptor,
                                          const QString& root)
{
    if (sources.requested)
        return VersionChoice{*sources.requested, Phrase("version-source", "as requested")};
    if (sources.config.version)
        return VersionChoice{*sources.config.version, {Phrase("version-source", "from %1"), kConfigFileName}};
    if (const auto version = descriptor ? versionOfAssociation(descriptor->engine) : std::nullopt)
        return VersionChoice{*version, {Phrase("version-source", "from %1"), descriptor->fileName()}};
    if (sources.savedReport)
        return VersionChoice{*sources.savedReport, Phrase("version-source", "from the saved report")};
    if (sources.installedEngine)
        return VersionChoice{*sources.installedEngine, Phrase("version-source", "from the installed engine")};
    if (const auto engine = descriptor ? findAssociatedEngine(descriptor->engine, descriptor->folder())
                                       : findAssociatedEngine({}, root))
        return VersionChoice{engine->version, Phrase("version-source", "from the engine that the project belongs to")};
    return std::nullopt;
}

VersionChoice assumedVersion(const VersionSources& sources, const Descriptor* descriptor)
{
    VersionChoice choice{sources.assets.value_or(kNewestEngine),
                         sources.assets ? Phrase("version-source", "the newest that saved one of the assets")
                                        : Phrase("version-source", "the newest known")};
    // Most plugins leave their version out, which is nothing to remark on.
    if (descriptor && !descriptor->failure && !(descriptor->isPlugin && descriptor->engine.empty()))
        choice.notes.emplace_back(Severity::Note, Line(), whyNoVersion(*descriptor, choice));
    return choice;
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

VersionChoice chooseVersion(const VersionSources& sources, const QString& root)
{
    const Descriptor* descriptor = mainDescriptor(sources.descriptors);
    VersionChoice choice = namedVersion(sources, descriptor, root).value_or(assumedVersion(sources, descriptor));
    if (!sources.savedReport && (choice.version > kNewestEngine || choice.version < kOldestEngine))
        choice.notes.emplace_back(
            Severity::Note, Line(),
            Message(Phrase("engine-version-unknown", "UE %1 lies outside the known versions, %2 to %3. The nearest "
                                                     "known rules are used, marked as inferred."),
                    choice.version.toString(), kOldestEngine.toString(), kNewestEngine.toString()));
    return choice;
}

} // namespace propscope
