#include "core/checks/Registry.h"
#include "core/model/facts/Construction.h"

#include <map>

namespace propscope::checks {
namespace {

constexpr Text kExemption = "IgnoreForMemberInitializationTest";

bool differsEachTime(Text value)
{
    static constexpr Text calls[] = {"FGuid::NewGuid",
                                     "FMath::Rand",
                                     "FMath::FRand",
                                     "FMath::VRand",
                                     "FMath::SRand",
                                     "FDateTime::Now",
                                     "FDateTime::UtcNow",
                                     "FColor::MakeRandomColor",
                                     "FLinearColor::MakeRandomColor",
                                     "FPlatformTime::Seconds",
                                     "FPlatformTime::Cycles",
                                     "UKismetMathLibrary::Random",
                                     "UKismetGuidLibrary::NewGuid"};
    const Text code = value.substr(0, value.find('"'));
    return code.starts_with("rand()") || code.starts_with("std::rand()") ||
           (code.contains('(') && std::ranges::any_of(calls, [code](Text call) { return code.contains(call); }));
}

struct StartingValue {
    Text text;
    /// No file for an initialiser.
    Location assignment;
};

/// By member.
std::map<Text, StartingValue> valuesFromConstructors(const Type& type, const Project& project)
{
    std::map<Text, StartingValue> values;
    for (const auto& constructor : project.facts<fact::Constructor>(type.name())) {
        if (!constructor->needsNoArguments || constructor.file->module != type.file->module)
            continue;
        for (const auto& assignment : fact::assignmentsIn(constructor))
            values[assignment->member] = {assignment->value, assignment.location()};
    }
    return values;
}

void inspectStartingValue(const Property& member, const StartingValue& value, Inspection& inspection)
{
    if (!differsEachTime(value.text) || member.decl->markup.meta(kExemption))
        return;
    const Finding finding =
        inspection
            .report(member, {Phrase("random-default",
                                    "%1 starts as %2, which differs each time, so the engine's test of struct defaults "
                                    "logs an error for it. Set it where a %3 is made, or add meta=(%4)."),
                             member.name(), value.text, member.owner->name(), kExemption})
            .fix({Phrase("fix", "Exempt %1 from the engine's test."), member.name()},
                 {{Edit::Kind::AddMetadata, std::string(kExemption), &member}});
    if (value.assignment.file)
        finding.related(value.assignment, Phrase("set-here", "It is set here."));
}

void findRandomDefault(const Type& type, Inspection& inspection)
{
    if (type.kind() != TypeKind::Struct)
        return;
    const std::map<Text, StartingValue> assigned = valuesFromConstructors(type, inspection.project());
    for (const Property& member : type.properties) {
        const auto found = assigned.find(member.name());
        inspectStartingValue(member, found == assigned.end() ? StartingValue{member.decl->defaultValue} : found->second,
                             inspection);
    }
}

} // namespace

Check randomDefault()
{
    return {Phrase("random-default", "A USTRUCT member with a random default"), Severity::Warning, findRandomDefault,
            Reach::Headers};
}

} // namespace propscope::checks
