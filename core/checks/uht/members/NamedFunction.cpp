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

/// OnRep_Glow for Glow or bGlow, and as the engine has it, for GlowPrivate.
bool isNotifyOf(Text function, Text property)
{
    if (!function.starts_with("OnRep"))
        return false;
    function.remove_prefix(Text(function.starts_with("OnRep_") ? "OnRep_" : "OnRep").size());
    return property == function || property == concat("b", function) || property == concat(function, "Private");
}

/// Whether an engine property suggests the function. One that is named after the user's property needs more proof.
bool seemsInherited(const Type& type, Text function, bool isOwn)
{
    // These are named after no property.
    if ((type.ancestorNamed("USceneComponent") && (function == "OnRep_Transform" || function == "OnRep_Visibility")) ||
        (type.ancestorNamed("ACharacter") && function == "OnRep_RootMotion"))
        return true;
    const auto suggestsIt = [&](const Property& property) {
        return isNotifyOf(function, property.name()) || (!isOwn && function.ends_with(property.name()));
    };
    for (const Type* owner = &type; owner; owner = owner->parent) {
        if (owner->isStock && std::ranges::any_of(owner->properties, suggestsIt))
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
    const bool isOwn = isNotifyOf(name, property.name());
    if (hideout == Hideout::Project || (hideout == Hideout::Engine && seemsInherited(owner, name, isOwn)))
        return {};
    const bool isCertain = hideout == Hideout::None || isOwn;
    const Finding finding = inspection.report(
        property,
        {Phrase("missing-function", "%1 names %2, but %3 has no UFUNCTION of that name, so UnrealHeaderTool rejects "
                                    "it. Declare %2 with UFUNCTION() before it."),
         specifier.key, name, owner.name()},
        isCertain ? Severity::Error : Severity::Warning);
    // A getter or a setter needs specifiers as well.
    if (isCertain && equalsIgnoringCase(specifier.key, "ReplicatedUsing") &&
        std::ranges::count(owner.decl->methodNames, name, &MethodName::name) == 1)
        finding.fix({Phrase("fix", "Make %1 a UFUNCTION."), name},
                    {{Edit::Kind::ReflectMethod, std::string(name), nullptr, &owner}});
    return {};
}

} // namespace propscope::checks
