#include "core/checks/Registry.h"
#include "core/checks/config/OwnModules.h"
#include "core/link/ini/RedirectLine.h"
#include "core/model/EngineNames.h"

namespace propscope::checks {
namespace {

void findParentGone(Inspection& inspection)
{
    const Project& project = inspection.project();
    if (project.info().iniCoverage == IniCoverage::None)
        return;
    for (const Type& type : project.projectTypes()) {
        if (!type.isBlueprint() || type.kind() != TypeKind::Class)
            continue;
        const ObjectName stored = ObjectName::parse(type.decl->parent);
        const RedirectedName parent = project.redirects().apply(RedirectKind::Class, stored);
        // The linker falls back on an engine class of that name, which the engine does not.
        if (!project.derived<OwnModules>().has(parent.name.package) ||
            std::ranges::any_of(typesWithEngineName(project, parent.name.name), &Type::isFromProject))
            continue;
        if (parent.by) {
            inspection
                .report(type, {Phrase("parent-gone", "%1 cannot load: its parent %2 is redirected to %3, which does "
                                                     "not exist. Correct the redirect, or restore the class."),
                               type.name(), stored.toString(), parent.name.toString()})
                .related(parent.by->location, Phrase("the-redirect", "The redirect"));
            continue;
        }
        inspection.report(type, {Phrase("parent-gone", "%1 cannot load: its parent %2 does not exist. If the class was "
                                                       "renamed, add to [CoreRedirects]: %3"),
                                 type.name(), stored.toString(),
                                 redirectLineText(RedirectKind::Class, stored, {stored.package, {}, "NewName"})});
    }
}

} // namespace

Check parentGone()
{
    return {Phrase("parent-gone", "A Blueprint whose parent class is gone"), Severity::Warning, findParentGone};
}

} // namespace propscope::checks
