#pragma once

#include "core/model/Project.h"

#include <set>

namespace propscope::checks {

/// The project's C++ modules whose headers were all read, so that a type which is not found in one does not exist.
class OwnModules {
public:
    explicit OwnModules(const Project& project);

    /// Takes `/Script/Name`, in any letter case.
    bool has(Text package) const { return m_packages.contains(lowered(package)); }

private:
    std::set<std::string> m_packages;
};

} // namespace propscope::checks
