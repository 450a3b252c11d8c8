#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

namespace propscope::checks {
namespace {

bool isMapOrSet(const Property& property)
{
    return property.type.container == Container::Map || property.type.container == Container::Set;
}

void findReplicatedContainer(const Property& property, Inspection& inspection)
{
    if (!property.flags.has(PropertyFlag::Net))
        return;
    const PropertyType& type = property.type;
    if (isMapOrSet(property) || type.container == Container::Optional) {
        const bool mayBeSupported =
            type.container == Container::Optional && inspection.version() > kNewestHeaderToolRead;
        inspection.report(
            property,
            {Phrase("replicated-container",
                    "%1 is replicated, which UnrealHeaderTool rejects for %2. Replicate a TArray instead."),
             property.name(), property.typeName},
            mayBeSupported ? Severity::Warning : Severity::Error);
    } else if (type.container == Container::None && type.value.kind == ValueKind::Struct &&
               isHeaderType(type.value.target)) {
        for (const Property& member : type.value.target->properties) {
            if (isMapOrSet(member) && !member.flags.has(PropertyFlag::RepSkip))
                inspection.report(
                    property,
                    {Phrase("replicated-container", "%1 is replicated, but its member %2 is a map or a set, which "
                                                    "cannot be. Mark %2 NotReplicated, or make it a TArray."),
                     property.name(), member.name()},
                    newToolRuleSeverity(inspection.version()));
        }
    }
}

} // namespace

Check replicatedContainer()
{
    return {Phrase("replicated-container", "A replicated map, set or optional"), Severity::Error,
            findReplicatedContainer, Reach::Headers};
}

} // namespace propscope::checks
