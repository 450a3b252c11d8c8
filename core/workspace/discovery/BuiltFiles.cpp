#include "core/workspace/discovery/BuiltFiles.h"

#include "core/workspace/discovery/FileSystem.h"

#include <set>
#include <tuple>

namespace propscope {
namespace {

/// In lower case.
using Names = std::set<std::string>;

/// The modules that the descriptors list, by the descriptors' folders.
class ListedModules {
public:
    explicit ListedModules(std::span<const Descriptor> descriptors)
    {
        for (const Descriptor& descriptor : descriptors) {
            // Not folder(), which ends in a slash at the root of a drive.
            Names& names = m_byFolder[descriptor.path.section('/', 0, -2).toStdString()];
            for (const auto& [name, kind] : descriptor.modules) {
                names.insert(lowered(name));
                m_kinds.emplace(lowered(name), kind);
            }
        }
    }

    bool empty() const { return m_kinds.empty(); }

    ModuleKind kindOf(Text module) const
    {
        const auto found = m_kinds.find(lowered(module));
        return found == m_kinds.end() ? ModuleKind::Unknown : found->second;
    }

    bool hold(const SourceFile& file) const
    {
        // Content has its mount point for a module.
        if (file.module.starts_with('/'))
            return false;
        for (Text folder = file.absolutePath; folder.contains('/');) {
            folder = folder.substr(0, folder.rfind('/'));
            const auto listed = m_byFolder.find(folder);
            if (listed == m_byFolder.end())
                continue;
            Text inside = Text(file.absolutePath).substr(folder.size() + 1);
            // A plugin's platform extension need not list again the modules that it adds to.
            const bool isListed =
                listed->second.contains(lowered(file.module)) ||
                (lowered(folder).contains("/platforms/") && kindOf(file.module) != ModuleKind::Unknown);
            return isListed && isNameAmong(takeUntil(inside, '/'), {"Source", "Platforms", "Restricted"});
        }
        return false;
    }

private:
    std::map<std::string, Names, std::less<>> m_byFolder;
    std::map<std::string, ModuleKind> m_kinds;
};

} // namespace

std::optional<std::vector<std::string>> enabledPlugins(std::span<const Descriptor> descriptors)
{
    std::optional<std::vector<std::string>> enabled;
    std::multimap<std::string, const Descriptor*> plugins;
    Names seen;
    Names switchedOff;
    const auto enable = [&](const std::string& name) {
        if (seen.insert(lowered(name)).second)
            enabled->push_back(name);
    };
    for (const Descriptor& descriptor : descriptors) {
        if (descriptor.isPlugin) {
            plugins.emplace(lowered(descriptor.name()), &descriptor);
        } else if (!descriptor.failure) {
            if (!enabled)
                enabled.emplace();
            for (const auto& [name, isOn] : descriptor.plugins) {
                if (isOn)
                    enable(name);
                else
                    switchedOff.insert(lowered(name));
            }
        }
    }
    if (!enabled)
        return enabled;
    for (const auto& [name, plugin] : plugins) {
        if (plugin->isEnabledByDefault && !switchedOff.contains(name))
            enable(plugin->name());
    }
    for (std::size_t next = 0; next < enabled->size(); ++next) {
        for (auto [plugin, end] = plugins.equal_range(lowered((*enabled)[next])); plugin != end; ++plugin) {
            for (const auto& [name, isOn] : plugin->second->plugins) {
                if (isOn)
                    enable(name);
            }
        }
    }
    std::ranges::sort(*enabled);
    return enabled;
}

void markBuiltFiles(std::span<SourceFile> files, std::span<const Descriptor> descriptors)
{
    const ListedModules modules(descriptors);
    const std::optional<std::vector<std::string>> enabled = enabledPlugins(descriptors);
    Names disabled;
    if (enabled) {
        for (const Descriptor& descriptor : descriptors)
            disabled.insert(lowered(descriptor.name()));
        for (const std::string& name : *enabled)
            disabled.erase(lowered(name));
    }
    // The files of a folder stand together, so most repeat the answer of the one before.
    std::optional<std::tuple<Text, Text, Text>> lastPlace;
    bool isFolderBuilt = false;
    ModuleKind kind = ModuleKind::Unknown;
    for (SourceFile& file : files) {
        if (file.origin != Origin::Project)
            continue;
        // All content of a mount point has one answer.
        const Text folder =
            file.module.starts_with('/') ? Text() : Text(file.absolutePath).substr(0, file.absolutePath.rfind('/'));
        if (const std::tuple<Text, Text, Text> place(folder, file.module, file.plugin); place != lastPlace) {
            lastPlace = place;
            kind = modules.kindOf(file.module);
            isFolderBuilt = !disabled.contains(lowered(file.plugin)) && (modules.empty() || modules.hold(file));
        }
        file.moduleKind = kind;
        const bool isUnseen = endsWithIgnoringCase(file.path, ".hpp") && !file.contents->types.empty();
        file.isBuilt &= !isUnseen && isFolderBuilt;
    }
}

} // namespace propscope
