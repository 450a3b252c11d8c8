#include "core/checks/policy/BuiltFiles.h"

#include "core/base/QtText.h"
#include "core/workspace/Descriptor.h"

namespace propscope::checks {

BuiltFiles::BuiltFiles(const Project& project)
    : m_knowsModules(std::ranges::any_of(project.files(), [](const SourceFile& file) {
          return file.origin == Origin::Project && file.moduleKind != ModuleKind::Unknown;
      }))
{
    for (const std::string& path : project.info().descriptors) {
        if (!isDescriptorName(path))
            continue;
        const Descriptor descriptor = readDescriptor(toQString(path));
        std::set<std::string>& names = m_modules[path.substr(0, path.rfind('/'))];
        for (const auto& [name, kind] : descriptor.modules)
            names.insert(lowered(name));
        m_knowsModules |= !names.empty();
    }
}

bool BuiltFiles::has(const SourceFile& file) const
{
    if (!m_knowsModules)
        return true;
    // A saved report names no descriptors.
    if (file.absolutePath.empty())
        return file.moduleKind != ModuleKind::Unknown;
    for (Text folder = file.absolutePath; folder.contains('/');) {
        folder = folder.substr(0, folder.rfind('/'));
        if (const auto listed = m_modules.find(folder); listed != m_modules.end()) {
            const std::string inside = lowered(Text(file.absolutePath).substr(folder.size()));
            return (inside.starts_with("/source/") || inside.starts_with("/platforms/")) &&
                   listed->second.contains(lowered(file.module));
        }
    }
    return false;
}

} // namespace propscope::checks
