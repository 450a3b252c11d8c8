#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

#include <map>

namespace propscope::checks {
namespace {

/// By module and name.
using PlainNames = std::map<std::pair<Text, Text>, const LocatedFact*>;

PlainNames plainNamesOf(const Project& project)
{
    PlainNames names;
    for (const FactKind kind : {FactKind::PlainType, FactKind::Alias}) {
        // One in a class may share its name with a reflected type of a plugin that was not opened.
        for (const LocatedFact& fact : project.facts(kind, {})) {
            if (!isDamaged(*fact.file))
                names.emplace(std::pair<Text, Text>(fact.file->module, fact->subject), &fact);
        }
    }
    return names;
}

const LocatedFact* plainDeclarationOf(const ValueType& value, const Type& user, const PlainNames& names)
{
    if (value.target || (isKindCertain(value) && value.kind != ValueKind::Object && value.kind != ValueKind::Enum))
        return nullptr;
    const auto found = names.find({user.file->module, value.name});
    return found == names.end() ? nullptr : found->second;
}

bool isNeverReflected(const ValueType& value)
{
    static constexpr Text names[] = {"TSharedPtr", "TSharedRef", "TWeakPtr",  "TUniquePtr", "TFunction",  "TPair",
                                     "TTuple",     "TQueue",     "TMultiMap", "TDelegate",  "TArrayView", "char",
                                     "long",       "short",      "long long", "size_t",     "int32_t",    "uint32_t",
                                     "int64_t",    "uint64_t",   "uint8_t"};
    return !value.target && value.wrapper == Wrapper::None && !isKindCertain(value) &&
           (value.name.starts_with("std::") || isAmong(value.name, names));
}

bool isTooNew(const PropertyType& type, EngineVersion version)
{
    return version <= kLastEngine4 &&
           (type.container == Container::Optional || type.value.wrapper == Wrapper::ObjectPtr);
}

void findUnreflectedType(Inspection& inspection)
{
    const Project& project = inspection.project();
    const PlainNames plainNames = plainNamesOf(project);
    for (const Type& type : project.projectTypes()) {
        if (!isReadByHeaderTool(type))
            continue;
        for (const Property& property : type.properties) {
            if (isTooNew(property.type, inspection.version()))
                inspection.report(property,
                                  {Phrase("unreflected-type",
                                          "UE %1 does not have the property type %2 yet, so UnrealHeaderTool rejects "
                                          "it. Use another type, or set the engine version if that is wrong."),
                                   inspection.version().toString(), property.typeName});
            for (const ValueType& value : valuesOf(property.type)) {
                if (isNeverReflected(value))
                    inspection.report(property,
                                      {Phrase("unreflected-type", "UnrealHeaderTool does not know %1, so it rejects "
                                                                  "%2. Use a reflected type, or remove the UPROPERTY."),
                                       value.name, property.name()});
                else if (const LocatedFact* plain = plainDeclarationOf(value, type, plainNames))
                    inspection.report(
                        property,
                        {(*plain)->kind == FactKind::Alias
                             ? Phrase("unreflected-type", "%1 is an alias, which UnrealHeaderTool does not follow, so "
                                                          "it rejects %2. Write the type out.")
                             : Phrase("unreflected-type",
                                      "%1 is declared in %3 without USTRUCT, UCLASS or UENUM, so UnrealHeaderTool "
                                      "rejects %2. Add that macro, or remove the UPROPERTY."),
                         value.name, property.name(), plain->file->path});
            }
        }
    }
}

} // namespace

Check unreflectedType()
{
    return {Phrase("unreflected-type", "A property of a type that is not reflected"), Severity::Error,
            findUnreflectedType, Reach::Headers};
}

} // namespace propscope::checks
