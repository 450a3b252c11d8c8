#include "core/checks/uht/members/NamedFunction.h"

namespace propscope::checks {
namespace {

enum class Hideout : std::uint8_t { None, Engine, Project };

/// Where a function that was not found could still be. The built-in facts list only the engine's setters.
Hideout hideoutOf(const Type& type)
{
    for (const Type* owner = &type; owner; owner = owner->parent) {
        if (owner->file->origin == Origin::BuiltIn)
            return owner->name() == "UObject" ? Hideout::None : Hideout::Engine;
        if (isDamaged(*owner->file))
            return Hideout::Project;
    }
    return Hideout::None;
}

/// As OnRep_Owner is.
bool isNamedAfterEngineProperty(const Type& type, Text function)
{
    for (const Type* owner = &type; owner; owner = owner->parent) {
        if (owner->isStock && std::ranges::any_of(owner->properties, [function](const Property& property) {
                return function.ends_with(property.name());
            }))
            return true;
    }
    return false;
}

} // namespace

FunctionLookup requireFunction(const Property& property, const Entry& specifier, Inspection& inspection)
{
    const Type& owner = *property.owner;
    const Text name = specifier.value;
    if (owner.kind() != TypeKind::Class || name.empty())
        return {};
    const FunctionLookup found = inspection.overlay().findFunction(owner, name);
    if (found.presence != Presence::Absent)
        return found.presence == Presence::Found && isReadByHeaderTool(*found.type) ? found : FunctionLookup();

    const Hideout hideout = hideoutOf(owner);
    const Text stem = property.name().substr(property.name().starts_with('b') ? 1 : 0);
    const bool isOwn = name.starts_with("OnRep") && name.contains(stem);
    if (hideout == Hideout::Project ||
        (hideout == Hideout::Engine && !isOwn && isNamedAfterEngineProperty(owner, name)))
        return {};
    inspection.report(
        property,
        {Phrase("missing-function", "%1 names %2, but %3 has no UFUNCTION of that name, so UnrealHeaderTool rejects "
                                    "it. Declare %2 with UFUNCTION() before it."),
         specifier.key, name, owner.name()},
        hideout == Hideout::None || isOwn ? Severity::Error : Severity::Warning);
    return {};
}

} // namespace propscope::checks
