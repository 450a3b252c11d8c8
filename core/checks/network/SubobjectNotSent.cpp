#include "core/checks/Registry.h"
#include "core/rules/replication/Subobjects.h"

namespace propscope::checks {
namespace {

constexpr EngineVersion kFirstWithSubobjectList{5, 1};

void inspectSubobjectPointer(const Property& property, Inspection& inspection)
{
    const auto creation = property.flags.has(PropertyFlag::Net)
                              ? inspection.project().derived<UnsentObjects>().creationOf(property)
                              : std::nullopt;
    if (!creation)
        return;
    const Phrase advice =
        inspection.version() < kFirstWithSubobjectList
            ? Phrase("subobject-not-sent", "Send it from an override of ReplicateSubobjects")
            : Phrase("subobject-not-sent",
                     "Call AddReplicatedSubObject for it, with bReplicateUsingRegisteredSubObjectList on");
    inspection
        .report(property,
                {Phrase("subobject-not-sent",
                        "%1 is replicated, but the object that %2 makes for it is never sent, so clients get null. %3; "
                        "its class must return true from IsSupportedForNetworking."),
                 property.name(), (*creation)->function, advice})
        .related(creation->location(), Phrase("subobject-not-sent", "The object is made here."));
}

/// On the whole project, since what any class sends can excuse a pointer of any other.
void findSubobjectNotSent(Inspection& inspection)
{
    if (inspection.project().facts<fact::ObjectCreation>().empty())
        return;
    for (const Type& type : inspection.project().projectTypes()) {
        for (const Property& property : isReadByHeaderTool(type) ? type.properties : std::span<const Property>())
            inspectSubobjectPointer(property, inspection);
    }
}

} // namespace

Check subobjectNotSent()
{
    return {Phrase("subobject-not-sent", "A replicated pointer to an object that is never sent"), Severity::Warning,
            findSubobjectNotSent};
}

} // namespace propscope::checks
