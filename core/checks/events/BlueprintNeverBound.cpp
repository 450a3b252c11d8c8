#include "core/checks/Registry.h"
#include "core/rules/events/CustomBlueprint.h"
#include "core/rules/events/Owner.h"

#include <set>

namespace propscope::checks {
namespace {

/// Those that a factory or compiler mentions, or that an asset class is named after.
std::set<const Type*> classesWithOwnBlueprints(const Project& project)
{
    constexpr Text suffix = "Blueprint";
    std::set<const Type*> classes;
    for (const auto& mention : project.facts<fact::ClassMention>())
        classes.insert(project.findType(mention->className, mention.file));
    for (const Type& type : project.projectTypes()) {
        if (const Text name = type.name(); name.ends_with(suffix))
            classes.insert(project.findType(name.substr(0, name.size() - suffix.size()), type.file));
    }
    std::erase_if(classes, [](const Type* type) {
        return !type || !type->isFromProject() || type->ancestorNamed("UBlueprint") || type->ancestorNamed("UClass");
    });
    return classes;
}

void findBlueprintNeverBound(Inspection& inspection)
{
    const Project& project = inspection.project();
    if (project.facts<fact::BindingOverride>().empty() || !hasCodeFiles(project))
        return;
    for (const Type* type : classesWithOwnBlueprints(project)) {
        if (ownerKindOf(*type) != OwnerKind::Other)
            continue;
        const CustomBlueprint parts = findCustomBlueprint(project, *type);
        if (parts.boundClass == type && parts.answer.kind == BindingAnswer::Kind::Always &&
            !parts.answer.overrider->isStock && !parts.bindCall)
            inspection.report(
                *type, {Phrase("blueprint-never-bound",
                               "%1 lets Blueprints of %2 add events, but nothing calls BindDynamicDelegates, so they "
                               "never fire. Call UBlueprintGeneratedClass::BindDynamicDelegates(GetClass(), this) once "
                               "the variables are set."),
                        parts.assetClass->name(), type->name()});
    }
}

} // namespace

Check blueprintNeverBound()
{
    return {Phrase("blueprint-never-bound", "A custom Blueprint type that nobody binds"), Severity::Warning,
            findBlueprintNeverBound};
}

} // namespace propscope::checks
