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
        if (needsValue(member) && !assigned->contains(member.name()))
            inspection.report(
                member,
                {Phrase("uninitialised-member",
                        "%1 has no initialiser and no default constructor of %2 sets it, so it can start as garbage, "
                        "which also upsets saving against defaults. Give it a value where it is declared."),
                 member.name(), type.name()});
    }
}

} // namespace

Check uninitialisedMember()
{
    return {Phrase("uninitialised-member", "An uninitialised USTRUCT member"), Severity::Warning,
            findUninitialisedMember};
}

} // namespace propscope::checks
