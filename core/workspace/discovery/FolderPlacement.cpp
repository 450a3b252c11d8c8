#include "core/workspace/discovery/FolderPlacement.h"

namespace propscope {
namespace {

/// A platform extension adds to the module or plugin Fog under the name Fog_Switch.
std::string extendedName(Text fileName, Text platform)
{
    Text stem = fileName.substr(0, fileName.find('.'));
    if (!platform.empty() && endsWithIgnoringCase(stem, concat("_", platform)))
        stem.remove_suffix(platform.size() + 1);
    return std::string(stem);
}

} // namespace

FolderPlacement FolderPlacement::entered(const std::string& folderName) const
{
    FolderPlacement inner = *this;
    if (level == Level::Module)
        return inner;
    inner.level = Level::Other;
    if (!package.empty())
        inner.package += "/" + folderName;
    else if (equalsIgnoringCase(folderName, "Content"))
        inner.package = inner.module = mountPoint;
    else if (equalsIgnoringCase(folderName, "Source"))
        inner.level = Level::Source;
    else if (equalsIgnoringCase(folderName, "Platforms"))
        inner.level = Level::Platforms;
    else if (level == Level::Platforms)
        inner.platform = folderName;
    else if (level == Level::Source && !isNameAmong(folderName, {"Public", "Private", "Classes"}))
        inner.module = folderName;
    return inner;
}

void FolderPlacement::notice(const FolderEntries& entries)
{
    const auto find = [&entries](Text ending) {
        const auto found = std::ranges::find_if(entries, [ending](const FolderEntry& entry) {
            return entry.kind == EntryKind::File && endsWithIgnoringCase(entry.name, ending) &&
                   !entry.name.starts_with("._");
        });
        return found == entries.end() ? Text() : Text(found->name);
    };
    const Text pluginFile = find(".uplugin");
    const bool isProject = !find(".uproject").empty();
    if (isProject) {
        *this = {};
    } else if (!pluginFile.empty()) {
        const std::string name = extendedName(pluginFile, platform);
        *this = {.plugin = name, .mountPoint = "/" + name, .platform = platform, .isIgnoredByBuild = isIgnoredByBuild};
    }
    const bool hasDescriptor = isProject || !pluginFile.empty();
    if (const Text rules = find(".Build.cs"); !rules.empty()) {
        module = extendedName(rules, platform);
        level = hasDescriptor || !package.empty() ? Level::Other : Level::Module;
    }
    isIgnoredByBuild |= !hasDescriptor && !find(".ubtignore").empty();
}

bool FolderPlacement::skips(Text folderName) const
{
    return folderName.starts_with('.') ||
           (level != Level::Module &&
            isNameAmong(folderName, {"Intermediate", "Binaries", "Saved", "DerivedDataCache"}));
}

} // namespace propscope
