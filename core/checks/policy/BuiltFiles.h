#pragma once

#include "core/model/Project.h"

#include <map>
#include <set>

namespace propscope::checks {

/// Tells a project's sources from the samples, backups and leftovers that lie among them.
class BuiltFiles {
public:
    explicit BuiltFiles(const Project& project);

    /// In the Source folder of a descriptor that lists its module. True of all where no descriptor lists any.
    bool has(const SourceFile& file) const;

private:
    /// By the folder of the descriptors that list them.
    std::map<std::string, std::set<std::string>, std::less<>> m_modules;
    bool m_knowsModules = false;
};

} // namespace propscope::checks
