#include "core/workspace/discovery/BuiltFiles.h"

#include <set>

namespace propscope {
namespace {

using ModulesByFolder = std::map<std::string, std::set<std::string>, std::less<>>;

bool isListed(const SourceFile& file, const ModulesByFolder& modules)
{
    // A saved report names no descriptors.
    if (file.absolutePath.empty())
        return file.moduleKind != ModuleKind::Unknown;
    for (Text folder = file.absolutePath; folder.contains('/');) {
        folder = folder.substr(0, folder.rfind('/'));
        if (const auto listed = modules.find(folder); listed != modules.end()) {
            const std::string inside = lowered(Text(file.absolutePath).substr(folder.size()));
            return (inside.starts_with("/source/") || inside.starts_with("/platforms/")) &&
                   listed->second.contains(lowered(file.module));
        }
    }
    return false;
}

} // namespace

void markBuiltFiles(std::span<SourceFile> files, std::span<const Descriptor> descriptors)
{
    ModulesByFolder modules;
    bool knowsModules =
        std::ranges::any_of(files, [](const SourceFile& file) { return file.moduleKind != ModuleKind::Unknown; });
    for (const Descriptor& descriptor : descriptors) {
        std::set<std::string>& names = modules[descriptor.path.section('/', 0, -2).toStdString()];
        for (const auto& [name, kind] : descriptor.modules)
            names.insert(lowered(name));
        knowsModules |= !names.empty();
    }
    for (SourceFile& file : files)
        file.isBuilt = !knowsModules || isListed(file, modules);
}

} // namespace propscope
