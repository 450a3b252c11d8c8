#include "core/readers/package/values/Holders.h"

namespace propscope::asset {
namespace {

constexpr int kDeepestSubobject = 16;

} // namespace

Holders::Holders(const Package& package) : m_package(package)
{
    const auto add = [this](Ref component, Holder holder, std::string variable) {
        if (const Export* object = m_package.exportOf(component))
            m_components.emplace(component, Placement{holder, m_package.outermostOf(*object), std::move(variable)});
    };
    for (const Export* node : package.exportsOfClass("SCS_Node")) {
        const Tags tags = readObjectTentatively(package, *node).tags;
        add(tags.ref("ComponentTemplate"), Holder::ComponentTemplate,
            tags.name(tags.find("InternalVariableName") ? "InternalVariableName" : "VariableName"));
    }
    for (const Export* handler : package.exportsOfClass("InheritableComponentHandler")) {
        for (const Tags& record : readObjectTentatively(package, *handler).tags.structs("Records")) {
            const Tags key = record.members("ComponentKey");
            add(record.ref("ComponentTemplate"), Holder::ComponentOverride,
                key.name(key.find("SCSVariableName") ? "SCSVariableName" : "VariableName"));
        }
    }
}

Placement Holders::of(const Export& object) const
{
    if (object.isClassDefaults)
        return {Holder::ClassDefaults};
    if (const auto component = m_components.find(object.self); component != m_components.end())
        return component->second;
    if (object.outer == Ref::Null)
        return {Holder::Asset};
    if (isInLevel(object))
        return {Holder::PlacedActor};
    const Export* outer = m_package.exportOf(object.outer);
    for (int depth = 0; outer && depth < kDeepestSubobject; ++depth, outer = m_package.exportOf(outer->outer)) {
        if (outer->isClassDefaults)
            return {Holder::DefaultSubobject, outer};
        if (outer->className == "WidgetTree")
            return {Holder::Widget, m_package.exportOf(outer->outer)};
        if (isInLevel(*outer))
            return {Holder::PlacedSubobject, outer};
    }
    return {};
}

bool Holders::isInLevel(const Export& object) const
{
    // A level also holds its geometry and its Blueprint, which are no actors.
    static constexpr Text others[] = {"Model", "Polys", "ModelComponent", "LevelScriptBlueprint", "ActorFolder"};
    const Export* outer = m_package.exportOf(object.outer);
    const bool isLevel = outer ? outer->className == "Level" : m_package.nameOf(object.outer).is("PersistentLevel");
    return isLevel && std::ranges::find(others, object.className) == std::end(others);
}

} // namespace propscope::asset
