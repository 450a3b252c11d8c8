#include "core/checks/config/OwnModules.h"

#include "core/checks/Check.h"

namespace propscope::checks {

OwnModules::OwnModules(const Project& project)
{
    if (std::ranges::count(project.info().diagnostics, "partial-report", &Diagnostic::id) > 0)
        return;
    std::set<Text> read;
    std::set<Text> damaged;
    for (const SourceFile& file : project.files()) {
        if (file.origin == Origin::Project && file.contents->format == Format::Header && !file.module.empty())
            (isDamaged(file) ? damaged : read).insert(file.module);
    }
    for (const Text module : read) {
        if (!damaged.contains(module))
            m_packages.insert(lowered(concat("/Script/", module)));
    }
}

} // namespace propscope::checks
