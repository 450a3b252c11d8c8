#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"
#include "core/model/facts/Names.h"

#include <map>

namespace propscope::checks {
namespace {

/// By module, class and name.
using PlainNames = std::map<std::tuple<Text, Text, Text>, LocatedFact>;

bool isPlainDelegate(const LocatedFact& declared)
{
    const auto* alias = declared->as<fact::Alias>();
    return alias && !alias->delegateMacro.empty();
}

PlainNames plainNamesOf(const Project& project)
{
    PlainNames names;
    // One in a class, a namespace or an #if may share its name with a reflected type of an unopened plugin.
    const auto add = [&](const auto& plain) {
        if ((plain->scope.empty() || isPlainDelegate(plain)) && !isDamaged(*plain.file) && plain.file->isBuilt)
            names.try_emplace({plain.file->module, plain->scope, plain->name}, plain);
    };
    std::ranges::for_each(project.facts<fact::PlainType>(), add);
    std::ranges::for_each(project.facts<fact::Alias>(), add);
    return names;
}

const LocatedFact* plainDeclarationOf(const ValueType& value, const Type& user, const PlainNames& names)
{
    if (value.target || (isKindCertain(value) && value.kind != ValueKind::Object && value.kind != ValueKind::Enum &&
                         value.kind != ValueKind::MulticastDelegate))
        return nullptr;
    for (const Text scope : {user.name(), Text()}) {
        if (const auto found = names.find({user.file->module, scope, value.name}); found != names.end())
            return &found->second;
    }
    return nullptr;
}

Phrase whyRejected(const LocatedFact& plain)
{
    if (isPlainDelegate(plain))
        return Phrase("unreflected-type", "%1 is not a dynamic delegate, so UnrealHeaderTool rejects %2. Declare it "
                                          "with a DECLARE_DYNAMIC_ macro, or remove the UPROPERTY.");
    if (plain->as<fact::Alias>())
        return Phrase("unreflected-type", "%1 is an alias, which UnrealHeaderTool does not follow, so it rejects %2. "
                                          "Write the type out.");
    return Phrase("unreflected-type", "%1 is declared in %3 without USTRUCT, UCLASS or UENUM, so UnrealHeaderTool "
                                      "rejects %2. Add that macro, or remove the UPROPERTY.");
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
                    inspection.report(property, {whyRejected(*plain), value.name, property.name(), plain->file->path});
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
