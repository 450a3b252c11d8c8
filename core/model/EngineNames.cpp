#include "core/model/EngineNames.h"

namespace propscope {

std::string engineName(const Type& type)
{
    Text name = type.name();
    if (type.isBlueprint())
        return concat(name, type.kind() == TypeKind::Struct || type.kind() == TypeKind::Enum ? "" : "_C");
    if (type.kind() == TypeKind::Enum || name.size() < 2 || !Text("UAFI").contains(name.front()))
        return std::string(name);
    name.remove_prefix(1);
    constexpr Text deprecated = "DEPRECATED_";
    return std::string(name.substr(name.starts_with(deprecated) ? deprecated.size() : 0));
}

std::string packageOf(const Type& type)
{
    if (type.isBlueprint())
        return type.file->package;
    return type.module().empty() ? std::string() : concat("/Script/", type.module());
}

std::string objectPath(const Type& type)
{
    const std::string package = packageOf(type);
    return package.empty() ? engineName(type) : concat(package, ".", engineName(type));
}

EngineNames::EngineNames(const Project& project)
{
    const auto add = [this](const Type& type) {
        std::vector<const Type*>& namesakes = m_types[lowered(engineName(type))];
        if (!type.isBuiltIn() || std::ranges::find(namesakes, &type) == namesakes.end())
            namesakes.push_back(&type);
    };
    m_types.reserve(project.types().size());
    for (const Type& type : project.types()) {
        if (type.kind() != TypeKind::Interface || type.isBlueprint())
            add(type);
    }
    for (const Type& type : project.types()) {
        for (const Type* ancestor = type.parent; ancestor && ancestor->isBuiltIn(); ancestor = ancestor->parent)
            add(*ancestor);
    }
}

std::span<const Type* const> EngineNames::named(Text name) const
{
    const auto found = m_types.find(lowered(name));
    return found == m_types.end() ? std::span<const Type* const>() : found->second;
}

std::vector<const Type*> typesWithEngineName(const Project& project, Text name)
{
    const std::span<const Type* const> listed = project.derived<EngineNames>().named(name);
    std::vector<const Type*> types(listed.begin(), listed.end());
    for (const Text prefix : {"U", "A", "F", ""}) {
        for (const Type* type : project.typesNamed(concat(prefix, name))) {
            if (type->isBuiltIn() && engineName(*type) == name && std::ranges::find(types, type) == types.end())
                types.push_back(type);
        }
    }
    return types;
}

} // namespace propscope
