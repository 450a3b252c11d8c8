#include "core/checks/Registry.h"
#include "core/model/facts/Construction.h"

#include <set>

namespace propscope::checks {
namespace {

bool startsAsGarbage(const ValueType& value)
{
    static constexpr Text mathTypes[] = {"FVector",      "FVector2D", "FVector2f",  "FVector3f", "FVector3d",
                                         "FRotator",     "FQuat",     "FPlane",     "FMatrix",   "FColor",
                                         "FLinearColor", "FIntPoint", "FIntVector", "FBox",      "FBox2D"};
    if (value.kind == ValueKind::Struct)
        return isAmong(value.name, mathTypes);
    return (value.kind >= ValueKind::Bool && value.kind <= ValueKind::Double) || value.kind == ValueKind::Enum ||
           value.wrapper == Wrapper::RawPointer;
}

bool needsValue(const Property& member)
{
    return member.type.container == Container::None && !member.decl->traits.has(MemberTrait::Initialised) &&
           startsAsGarbage(member.type.value) && !member.decl->markup.meta("IgnoreForMemberInitializationTest");
}

/// Empty where no initialiser is certain to compile.
std::string zeroFor(const Property& member, EngineVersion version)
{
    constexpr EngineVersion firstInCpp20{5, 3};
    const ValueType& value = member.type.value;
    const bool isNumber = value.kind >= ValueKind::Bool && value.kind <= ValueKind::Double;
    if (member.decl->declarator.empty() || (!member.decl->bitWidth.empty() && version < firstInCpp20))
        return {};
    if (!member.decl->arraySize.empty())
        return isNumber || value.wrapper == Wrapper::RawPointer ? "{}" : "";
    if (value.kind == ValueKind::Struct)
        return value.name == "FQuat" || value.name == "FMatrix" ? concat(value.name, "::Identity")
                                                                : concat(value.name, "(ForceInit)");
    if (value.kind == ValueKind::Enum) {
        const auto enumerators = value.target ? value.target->decl->enumerators : std::span<const Text>();
        return enumerators.empty() ? "" : concat(value.target->name(), "::", enumerators.front());
    }
    return !isNumber                        ? "nullptr"
           : value.kind == ValueKind::Bool  ? "false"
           : value.kind == ValueKind::Float ? "0.f"
                                            : "0";
}

bool isZeroedByEngine(const Project& project, const Type& type)
{
    return std::ranges::any_of(project.facts<fact::StructTrait>(type.name()), [](const auto& trait) {
        return trait->name == "WithZeroConstructor" || trait->name == "WithNoInitConstructor";
    });
}

/// No value if the struct has constructors and the body of the default one was not read.
std::optional<std::set<Text>> assignedByDefaultConstructor(const Project& project, const Type& type)
{
    std::set<Text> assigned;
    bool known = std::ranges::count(type.decl->plainMethods, type.name(), &FunctionDecl::name) == 0;
    for (const auto& constructor : project.facts<fact::Constructor>(type.name())) {
        if (!constructor->needsNoArguments || constructor.file->module != type.file->module)
            continue;
        known = true;
        for (const auto& assignment : assignmentsIn(constructor))
            assigned.insert(assignment->member);
    }
    return known ? std::optional(std::move(assigned)) : std::nullopt;
}

void findUninitialisedMember(const Type& type, Inspection& inspection)
{
    if (type.kind() != TypeKind::Struct || !isReadByHeaderTool(type) || type.traits.has(TypeTrait::NoExport) ||
        isDamaged(*type.file) || std::ranges::none_of(type.properties, needsValue))
        return;
    const auto assigned = assignedByDefaultConstructor(inspection.project(), type);
    if (!assigned || assigned->contains(fact::Assignment::kAnyMember) || isZeroedByEngine(inspection.project(), type))
        return;
    for (const Property& member : type.properties) {
        if (!needsValue(member) || assigned->contains(member.name()))
            continue;
        const Finding finding = inspection.report(
            member,
            {Phrase("uninitialised-member",
                    "%1 has no initialiser and no default constructor of %2 sets it, so it can start as garbage, "
                    "which also upsets saving against defaults. Give it a value where it is declared."),
             member.name(), type.name()});
        if (const std::string zero = zeroFor(member, inspection.version()); !zero.empty())
            finding.fix({Phrase("fix", "Initialise %1 with %2."), member.name(), zero},
                        {{Edit::Kind::Initialise, {}, &member, nullptr, zero}});
    }
}

} // namespace

Check uninitialisedMember()
{
    return {Phrase("uninitialised-member", "An uninitialised USTRUCT member"), Severity::Warning,
            findUninitialisedMember};
}

} // namespace propscope::checks
