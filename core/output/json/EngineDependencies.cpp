#include "core/output/json/EngineDependencies.h"

namespace propscope::report {
namespace {

template <typename Visit>
void forEachDependency(const Project& project, const Type& type, Visit visit)
{
    const auto visitValue = [&visit](const PropertyType& value) {
        visit(value.value.target);
        visit(value.key.target);
    };
    visit(type.parent);
    for (const Text base : type.decl->interfaces)
        visit(project.findType(base, type.file));
    for (const auto members : {type.properties, type.plainMembers}) {
        for (const Property& property : members)
            visitValue(property.type);
    }
    for (const FunctionDecl& function : type.decl->functions) {
        if (!function.returnType.empty())
            visitValue(project.resolve(function.returnType, type.file));
        for (const Parameter& parameter : function.parameters)
            visitValue(project.resolve(parameter.type, type.file));
    }
    // Properties name IFoo, but UFoo holds the specifiers.
    if (type.kind() == TypeKind::Interface && type.name().starts_with('I'))
        visit(project.findType(concat("U", type.name().substr(1)), type.file));
}

} // namespace

std::vector<const Type*> engineDependencies(const Project& project, std::span<const Type* const> roots)
{
    if (project.engineTypes().empty())
        return {};
    const std::span<const Type> types = project.types();
    std::vector<bool> reached(types.size());
    std::vector<const Type*> pending;
    const auto reach = [&](const Type* type) {
        if (!type || type->isBuiltIn() || reached[type - types.data()])
            return;
        reached[type - types.data()] = true;
        pending.push_back(type);
    };
    std::ranges::for_each(roots, reach);
    while (!pending.empty()) {
        const Type* type = pending.back();
        pending.pop_back();
        forEachDependency(project, *type, reach);
    }

    std::vector<const Type*> needed;
    for (const Type& type : project.engineTypes()) {
        if (reached[&type - types.data()])
            needed.push_back(&type);
    }
    return needed;
}

} // namespace propscope::report
